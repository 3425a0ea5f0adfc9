"""The words of the panel, the pages and the card, in each language. docs/languages.md explains it."""
