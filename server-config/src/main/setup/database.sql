-- For psql, as a superuser, with the two passwords in its environment.
\getenv owner_password LEGAJO_DB_PASSWORD
\getenv app_password LEGAJO_DB_APP_PASSWORD
CREATE ROLE legajo_owner LOGIN CREATEROLE PASSWORD :'owner_password';
CREATE ROLE legajo_app LOGIN NOINHERIT PASSWORD :'app_password';
CREATE DATABASE legajo OWNER legajo_owner ENCODING 'UTF8' LOCALE 'C.UTF-8' TEMPLATE template0;

-- Or the server's log would keep the text of destroyed records.
ALTER DATABASE legajo SET log_min_messages = log;
ALTER DATABASE legajo SET log_min_error_statement = panic;
ALTER DATABASE legajo SET log_error_verbosity = terse;
ALTER DATABASE legajo SET log_parameter_max_length = 0;

-- No statement of a request may fill the disk. Only a superuser can set this.
ALTER ROLE legajo_app SET temp_file_limit = '256MB';

-- As on the embedded server: compiling takes longer than any of Legajo's statements.
ALTER DATABASE legajo SET jit = off;
ALTER DATABASE legajo SET random_page_cost = 1.1;
