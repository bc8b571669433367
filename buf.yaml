version: v2
modules:
  - path: proto
  # Google's annotations, copied from the Python package by `make generate`.
  - path: generated/imports
breaking:
  # Python imports a message from its file, so it may not move.
  use:
    - FILE
lint:
  use:
    - STANDARD
  except:
    # An rpc returns its resource (Match, Ticket, Wallet), which is the JSON that players get.
    - RPC_REQUEST_RESPONSE_UNIQUE
    - RPC_RESPONSE_STANDARD_NAME
    - SERVICE_SUFFIX
