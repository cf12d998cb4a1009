"""The Windows app: the studio with no terminal, started by a double click."""
