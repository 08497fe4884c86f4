"""What each page of the town’s studio shows."""
