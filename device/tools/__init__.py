"""What is run at development time to make the files that the box reads."""
