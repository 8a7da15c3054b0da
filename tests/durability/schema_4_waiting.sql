-- Three tables as a server with schema 4 stored them: in a draft, waiting for a row, and waiting for a card to keep.
-- Later releases must open it, so never regenerate it. The tokens are "r" and "b", 32 times each.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('4');
CREATE TABLE claims (
	club VARCHAR(32) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	member INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (club, "key"), 
	CONSTRAINT one_claim_a_number UNIQUE (club, number), 
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
CREATE TABLE club_tables (
	table_code VARCHAR(16) NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	PRIMARY KEY (table_code), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE, 
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
CREATE TABLE clubs (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR NOT NULL, 
	recovery VARCHAR(64) NOT NULL, 
	host INTEGER, 
	current_table VARCHAR(16), 
	PRIMARY KEY (id)
);
CREATE TABLE entries (
	table_code VARCHAR(16) NOT NULL, 
	number INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_code, number), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('HDHWNB',0,1.79857473035979032512e+09,'{"is":"joined","name":"Red","seated":true,"key":"515a733d7320b35b2117893952f93a9400dc4d5ca8bb6972453cae4cab993a07","bot":null,"member":null}');
INSERT INTO "entries" VALUES('HDHWNB',1,1798574730.59499,'{"is":"joined","name":"Blue","seated":true,"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","bot":null,"member":null}');
INSERT INTO "entries" VALUES('HDHWNB',2,1.79857473064238905903e+09,'{"is":"configured","variant":"classic","options":{"hand_size":3,"deals":1,"draft":true},"count_down":false,"clock":0}');
INSERT INTO "entries" VALUES('HDHWNB',3,1.79857473064741539958e+09,'{"is":"seated","seats":[0,1]}');
INSERT INTO "entries" VALUES('HDHWNB',4,1.79857473064741539958e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('HDHWNB',5,1.79857473064741539958e+09,'{"is":"dealt","rows":[],"hands":[]}');
INSERT INTO "entries" VALUES('HDHWNB',6,1.79857473065346097941e+09,'{"is":"moved","seat":0,"kind":"draft","value":1,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('HDHWNB',7,1.79857473065886473654e+09,'{"is":"moved","seat":1,"kind":"draft","value":3,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('HDHWNB',8,1.79857473066499972346e+09,'{"is":"moved","seat":0,"kind":"draft","value":4,"by":"player","counter":2}');
INSERT INTO "entries" VALUES('MMSPMD',0,1.79857473068306207659e+09,'{"is":"joined","name":"Red","seated":true,"key":"515a733d7320b35b2117893952f93a9400dc4d5ca8bb6972453cae4cab993a07","bot":null,"member":null}');
INSERT INTO "entries" VALUES('MMSPMD',1,1.79857473071930623054e+09,'{"is":"joined","name":"Blue","seated":true,"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","bot":null,"member":null}');
INSERT INTO "entries" VALUES('MMSPMD',2,1.79857473074491262428e+09,'{"is":"configured","variant":"jokers","options":{"deals":1},"count_down":false,"clock":0}');
INSERT INTO "entries" VALUES('MMSPMD',3,1.79857473074931716915e+09,'{"is":"seated","seats":[0,1]}');
INSERT INTO "entries" VALUES('MMSPMD',4,1.79857473074931716915e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('MMSPMD',5,1.79857473074931716915e+09,'{"is":"dealt","rows":[18,73,103,98],"hands":[["0.1",5,8,20,42,51,54,57,78,92,95],["0.0","0.4","0.5",28,43,49,56,71,84,93,102]]}');
INSERT INTO "entries" VALUES('MMSPMD',6,1.79857473075694942478e+09,'{"is":"moved","seat":0,"kind":"play","value":51,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('MMSPMD',7,1.79857473076226449014e+09,'{"is":"moved","seat":1,"kind":"play","value":"0.5","by":"player","counter":1}');
INSERT INTO "entries" VALUES('PSGSWH',0,1.79857473077414250378e+09,'{"is":"joined","name":"Red","seated":true,"key":"515a733d7320b35b2117893952f93a9400dc4d5ca8bb6972453cae4cab993a07","bot":null,"member":null}');
INSERT INTO "entries" VALUES('PSGSWH',1,1.79857473081473970407e+09,'{"is":"joined","name":"Blue","seated":true,"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","bot":null,"member":null}');
INSERT INTO "entries" VALUES('PSGSWH',2,1.79857473084097433087e+09,'{"is":"configured","variant":"take-a-number","options":{"deals":1},"count_down":false,"clock":0}');
INSERT INTO "entries" VALUES('PSGSWH',3,1.79857473085290408133e+09,'{"is":"seated","seats":[0,1]}');
INSERT INTO "entries" VALUES('PSGSWH',4,1.79857473085290408133e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('PSGSWH',5,1.79857473085290408133e+09,'{"is":"dealt","rows":[98,57,64],"hands":[[3,4,14,30,41,76,84,93],[2,28,29,49,55,68,70,88]]}');
INSERT INTO "entries" VALUES('PSGSWH',6,1.7985747308651890754e+09,'{"is":"moved","seat":0,"kind":"play","value":41,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('PSGSWH',7,1.79857473087235426902e+09,'{"is":"moved","seat":1,"kind":"play","value":55,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('PSGSWH',8,1.79857473087877178189e+09,'{"is":"moved","seat":0,"kind":"row","value":2,"by":"player","counter":2}');
INSERT INTO "entries" VALUES('PSGSWH',9,1.79857473088407945633e+09,'{"is":"moved","seat":0,"kind":"play","value":4,"by":"player","counter":3}');
INSERT INTO "entries" VALUES('PSGSWH',10,1.79857473089224958419e+09,'{"is":"moved","seat":1,"kind":"play","value":68,"by":"player","counter":2}');
INSERT INTO "entries" VALUES('PSGSWH',11,1.79857473089902520184e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":4}');
INSERT INTO "entries" VALUES('PSGSWH',12,1.79857473090811824803e+09,'{"is":"moved","seat":0,"kind":"play","value":84,"by":"player","counter":5}');
INSERT INTO "entries" VALUES('PSGSWH',13,1.79857473091742229459e+09,'{"is":"moved","seat":1,"kind":"play","value":88,"by":"player","counter":3}');
CREATE TABLE games (
	table_code VARCHAR(16) NOT NULL, 
	number INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	record JSON NOT NULL, 
	PRIMARY KEY (table_code, number), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
);
CREATE TABLE member_keys (
	"key" VARCHAR(64) NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	PRIMARY KEY ("key", club), 
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
CREATE TABLE members (
	id INTEGER NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	name VARCHAR NOT NULL, 
	merged_into INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
CREATE TABLE results (
	table_code VARCHAR(16) NOT NULL, 
	game INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	variant VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	member INTEGER, 
	bot VARCHAR, 
	total INTEGER NOT NULL, 
	place INTEGER NOT NULL, luck DOUBLE, decisions DOUBLE, 
	PRIMARY KEY (table_code, game, seat), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE, 
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
CREATE TABLE reviews (
	table_code VARCHAR(16) NOT NULL, 
	game INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_code, game), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
);
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	present JSON NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('HDHWNB');
INSERT INTO "tables" VALUES('MMSPMD');
INSERT INTO "tables" VALUES('PSGSWH');
CREATE INDEX ix_club_tables_club ON club_tables (club);
CREATE INDEX ix_members_club ON members (club);
CREATE INDEX ix_member_keys_club ON member_keys (club);
CREATE INDEX ix_results_club ON results (club);
COMMIT;
