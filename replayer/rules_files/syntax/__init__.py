"""From the text of a rules file to a tree for each line."""
