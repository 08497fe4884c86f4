"""The screens of Lost Pets."""
