"""Support's and finance's commands, under `kermesse ledger`."""
