"""Pure rules. One phone has `answers` and `ladder` as scripts too, and one table of cases tests both."""
