-- The database, its owner and one role for each service. It needs psql 15 or later, a role that
-- may create roles and databases, and the *_PASSWORD variables that secrets.sh printed.
\set ON_ERROR_STOP on
\getenv owner OWNER_PASSWORD
\getenv social SOCIAL_PASSWORD
\getenv ledger LEDGER_PASSWORD
\getenv matchmaking MATCHMAKING_PASSWORD
\getenv cards CARDS_PASSWORD
\getenv battle BATTLE_PASSWORD
\getenv campaign CAMPAIGN_PASSWORD

BEGIN;
CREATE ROLE kermesse_owner LOGIN PASSWORD :'owner';
CREATE ROLE kermesse_social LOGIN PASSWORD :'social';
CREATE ROLE kermesse_ledger LOGIN PASSWORD :'ledger';
CREATE ROLE kermesse_matchmaking LOGIN PASSWORD :'matchmaking';
CREATE ROLE kermesse_cards LOGIN PASSWORD :'cards';
CREATE ROLE kermesse_battle LOGIN PASSWORD :'battle';
CREATE ROLE kermesse_campaign LOGIN PASSWORD :'campaign';
-- A managed server's administrator is no superuser, and may give a database only to his own role.
GRANT kermesse_owner TO CURRENT_USER;
COMMIT;

CREATE DATABASE kermesse OWNER kermesse_owner ENCODING 'UTF8' TEMPLATE template0;
REVOKE ALL ON DATABASE kermesse FROM PUBLIC;
GRANT CONNECT ON DATABASE kermesse TO
    kermesse_social,
    kermesse_ledger,
    kermesse_matchmaking,
    kermesse_cards,
    kermesse_battle,
    kermesse_campaign;
