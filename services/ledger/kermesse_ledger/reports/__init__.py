"""What finance reads: the close, reconciliation and exports. Nothing here moves money."""
