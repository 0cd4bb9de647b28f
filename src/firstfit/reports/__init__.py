"""Reports: each module turns a Result into one format."""
