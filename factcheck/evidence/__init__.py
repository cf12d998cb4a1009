"""What the records prove, and which of them bear out each clause. `support.py` lists the steps in order."""
