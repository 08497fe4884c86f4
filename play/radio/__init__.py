"""The screens of the radio that plays beside a printed Lost Pets board."""
