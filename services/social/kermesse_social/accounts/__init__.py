"""Who a player is: his name, his password, his sessions and his bots."""
