-- A browser or a program, under a hash of the name that it gives.
CREATE TABLE client_searches (
    day TEXT NOT NULL,
    client TEXT NOT NULL,
    searches INTEGER NOT NULL,
    PRIMARY KEY (day, client)
);
