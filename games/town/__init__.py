"""Lost Pets: bring the children home, hear their hints and find the owner."""
