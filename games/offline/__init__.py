"""The installable shell of one-phone play."""
