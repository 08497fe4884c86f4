"""The print kit of Lost Pets."""
