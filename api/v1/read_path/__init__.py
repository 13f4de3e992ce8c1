"""Answers the commonest reads ahead of Django. Each route gives None for what it leaves to Django."""
