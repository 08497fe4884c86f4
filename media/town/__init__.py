"""How Lost Pets looks and sounds."""
