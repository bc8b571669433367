#!/bin/sh
# Prints the `kermesse` Secret's keys as NAME=VALUE, with new random passwords each time.
set -eu

random() { od -An -N24 -tx1 /dev/urandom | tr -d ' \n'; }

if [ "$*" = trial ]; then
  nats_password=$(random) redis_password=$(random)
  echo "POSTGRES_PASSWORD=$(random)"
  echo "NATS_PASSWORD=$nats_password"
  echo "REDIS_PASSWORD=$redis_password"
  postgres=postgres:5432 tls=disable
  nats=nats://kermesse:$nats_password@nats:4222
  redis=redis://:$redis_password@redis:6379/0
elif [ $# = 4 ] && [ "$1" = production ]; then
  postgres=$2 tls=${PGSSLMODE:-require} nats=$3 redis=$4
else
  echo "Usage: $0 trial" >&2
  echo "       $0 production POSTGRES_HOST:PORT NATS_URL REDIS_URL" >&2
  exit 2
fi

echo "SERVICE_KEYS=$(random)"
printf '%s\n' "NATS_URL=$nats" "REDIS_URL=$redis"
for role in owner social ledger matchmaking cards battle campaign; do
  key=$(echo $role | tr a-z A-Z) password=$(random)
  echo "${key}_PASSWORD=$password"
  echo "${key}_URL=postgresql://kermesse_$role:$password@$postgres/kermesse?sslmode=$tls"
done
