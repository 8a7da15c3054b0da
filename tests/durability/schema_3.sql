-- A database as release 0.1 wrote it (schema 3), with every kind of log entry. Later releases must
-- open it, so never regenerate it: for a new kind of entry, add rows or another dump.
-- Ada's token is "a" 32 times.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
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
INSERT INTO "claims" VALUES('VW2TjNomRX4T7qCe','dfb417454d7432715ecfaa33d89abdaba4457c3b2cbd85a4a20620d0cd806da6',2,5866,1.79820155340160179138e+09);
CREATE TABLE club_tables (
	table_code VARCHAR(16) NOT NULL,
	club VARCHAR(32) NOT NULL,
	PRIMARY KEY (table_code),
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE,
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "club_tables" VALUES('THLGVZ','VW2TjNomRX4T7qCe');
CREATE TABLE clubs (
	id VARCHAR(32) NOT NULL,
	name VARCHAR NOT NULL,
	recovery VARCHAR(64) NOT NULL,
	host INTEGER,
	current_table VARCHAR(16),
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('VW2TjNomRX4T7qCe','Tuesdays','384f3f68e92fa48893dd3b35d3c82c203ad5439569ca7ccc9d918ba2532bbdca',1,'THLGVZ');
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
INSERT INTO "entries" VALUES('THLGVZ',0,1798201546.45685,'{"is":"affiliated","club":"VW2TjNomRX4T7qCe"}');
INSERT INTO "entries" VALUES('THLGVZ',1,1798201546.45685,'{"is":"joined","name":"Ada","seated":true,"key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","bot":null,"member":1}');
INSERT INTO "entries" VALUES('THLGVZ',2,1.79820154785341787331e+09,'{"is":"joined","name":"Benn","seated":true,"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","bot":null,"member":2}');
INSERT INTO "entries" VALUES('THLGVZ',3,1.79820154830838966372e+09,'{"is":"joined","name":"Cy","seated":true,"key":"cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c","bot":null,"member":3}');
INSERT INTO "entries" VALUES('THLGVZ',4,1.79820154875677156447e+09,'{"is":"renamed","person":2,"name":"Ben"}');
INSERT INTO "entries" VALUES('THLGVZ',5,1.79820154883852410311e+09,'{"is":"left","person":3,"removed":true}');
INSERT INTO "entries" VALUES('THLGVZ',6,1.79820154893341231346e+09,'{"is":"configured","variant":"take-a-number","options":{"deals":1},"count_down":false,"clock":600}');
INSERT INTO "entries" VALUES('THLGVZ',7,1.7982015490566139221e+09,'{"is":"joined","name":"Angus","seated":true,"key":null,"bot":"casual","member":null}');
INSERT INTO "entries" VALUES('THLGVZ',8,1.79820154910240221019e+09,'{"is":"locked","locked":true}');
INSERT INTO "entries" VALUES('THLGVZ',9,1.7982015491658811569e+09,'{"is":"seated","seats":[1,2,7]}');
INSERT INTO "entries" VALUES('THLGVZ',10,1.7982015491658811569e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('THLGVZ',11,1.7982015491658811569e+09,'{"is":"dealt","rows":[90,67,50],"hands":[[17,31,48,61,70,76,78,81],[2,9,30,34,71,75,94,95],[20,25,51,83,85,86,88,98]]}');
INSERT INTO "entries" VALUES('THLGVZ',12,1.79820154964089441293e+09,'{"is":"moved","seat":2,"kind":"play","value":88,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',13,1.79820154967184233666e+09,'{"is":"said","person":1,"kind":"chat","text":"Gr\u00fc\u00dfe"}');
INSERT INTO "entries" VALUES('THLGVZ',14,1.798201549706776619e+09,'{"is":"said","person":2,"kind":"reaction","text":"\ud83d\udc2e"}');
INSERT INTO "entries" VALUES('THLGVZ',15,1.79820154975672888758e+09,'{"is":"paused","person":2,"paused":true}');
INSERT INTO "entries" VALUES('THLGVZ',16,1.79820154982934165004e+09,'{"is":"stood_in","person":2,"reason":"asked"}');
INSERT INTO "entries" VALUES('THLGVZ',17,1.79820154988641071319e+09,'{"is":"took_back","person":2}');
INSERT INTO "entries" VALUES('THLGVZ',18,1.79820154992062973976e+09,'{"is":"paused","person":2,"paused":false}');
INSERT INTO "entries" VALUES('THLGVZ',19,1798201550.00459,'{"is":"link_issued","person":2,"link":"97d37681408688158dd44fe168776fbf40a57d3bcf5ab992eee320964164a52f","by":1}');
INSERT INTO "entries" VALUES('THLGVZ',20,1.7982015502629380226e+09,'{"is":"device_changed","person":2,"key":"fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683"}');
INSERT INTO "entries" VALUES('THLGVZ',21,1.79820155066402721406e+09,'{"is":"host_changed","person":2}');
INSERT INTO "entries" VALUES('THLGVZ',22,1.7982015508109610081e+09,'{"is":"moved","seat":0,"kind":"play","value":17,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('THLGVZ',23,1.79820155090308356283e+09,'{"is":"moved","seat":1,"kind":"play","value":2,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('THLGVZ',24,1.79820155094975161549e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":2}');
INSERT INTO "entries" VALUES('THLGVZ',25,1.79820155102817583084e+09,'{"is":"moved","seat":0,"kind":"play","value":31,"by":"player","counter":2}');
INSERT INTO "entries" VALUES('THLGVZ',26,1.79820155105212259294e+09,'{"is":"moved","seat":2,"kind":"play","value":85,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',27,1.79820155107767987254e+09,'{"is":"moved","seat":1,"kind":"play","value":9,"by":"player","counter":3}');
INSERT INTO "entries" VALUES('THLGVZ',28,1.79820155115406560891e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":4}');
INSERT INTO "entries" VALUES('THLGVZ',29,1.7982015511989693641e+09,'{"is":"moved","seat":1,"kind":"keep","value":2,"by":"player","counter":5}');
INSERT INTO "entries" VALUES('THLGVZ',30,1.79820155127007055284e+09,'{"is":"moved","seat":2,"kind":"play","value":86,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',31,1.79820155129444766038e+09,'{"is":"moved","seat":0,"kind":"play","value":48,"by":"player","counter":3}');
INSERT INTO "entries" VALUES('THLGVZ',32,1.79820155133403706548e+09,'{"is":"moved","seat":1,"kind":"play","value":17,"by":"player","counter":6}');
INSERT INTO "entries" VALUES('THLGVZ',33,1.79820155140268135075e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":7}');
INSERT INTO "entries" VALUES('THLGVZ',34,1.79820155146447467802e+09,'{"is":"moved","seat":1,"kind":"keep","value":9,"by":"player","counter":8}');
INSERT INTO "entries" VALUES('THLGVZ',35,1.79820155152077603344e+09,'{"is":"moved","seat":2,"kind":"play","value":98,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',36,1.79820155155032324794e+09,'{"is":"moved","seat":0,"kind":"play","value":61,"by":"player","counter":4}');
INSERT INTO "entries" VALUES('THLGVZ',37,1.79820155157747435569e+09,'{"is":"moved","seat":1,"kind":"play","value":30,"by":"player","counter":9}');
INSERT INTO "entries" VALUES('THLGVZ',38,1.79820155162844705579e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":10}');
INSERT INTO "entries" VALUES('THLGVZ',39,1.79820155166843819623e+09,'{"is":"moved","seat":1,"kind":"keep","value":17,"by":"player","counter":11}');
INSERT INTO "entries" VALUES('THLGVZ',40,1.79820155171773481367e+09,'{"is":"moved","seat":0,"kind":"play","value":70,"by":"player","counter":5}');
INSERT INTO "entries" VALUES('THLGVZ',41,1.79820155172634410858e+09,'{"is":"moved","seat":2,"kind":"play","value":51,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',42,1.79820155177613663676e+09,'{"is":"moved","seat":1,"kind":"play","value":31,"by":"player","counter":12}');
INSERT INTO "entries" VALUES('THLGVZ',43,1.79820155180639314651e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":13}');
INSERT INTO "entries" VALUES('THLGVZ',44,1.79820155183235573766e+09,'{"is":"moved","seat":1,"kind":"keep","value":30,"by":"player","counter":14}');
INSERT INTO "entries" VALUES('THLGVZ',45,1.79820155187239813805e+09,'{"is":"moved","seat":0,"kind":"keep","value":31,"by":"player","counter":6}');
INSERT INTO "entries" VALUES('THLGVZ',46,1.79820155192771482469e+09,'{"is":"moved","seat":2,"kind":"play","value":83,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',47,1.79820155196713018412e+09,'{"is":"moved","seat":0,"kind":"play","value":51,"by":"player","counter":7}');
INSERT INTO "entries" VALUES('THLGVZ',48,1.79820155202846455573e+09,'{"is":"moved","seat":1,"kind":"play","value":34,"by":"player","counter":15}');
INSERT INTO "entries" VALUES('THLGVZ',49,1.79820155208727526659e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":16}');
INSERT INTO "entries" VALUES('THLGVZ',50,1.79820155215793180463e+09,'{"is":"moved","seat":2,"kind":"keep","value":34,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',51,1.79820155222976613045e+09,'{"is":"moved","seat":2,"kind":"play","value":20,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',52,1.7982015522970728874e+09,'{"is":"moved","seat":0,"kind":"play","value":76,"by":"player","counter":8}');
INSERT INTO "entries" VALUES('THLGVZ',53,1.79820155238222885128e+09,'{"is":"moved","seat":1,"kind":"play","value":48,"by":"player","counter":17}');
INSERT INTO "entries" VALUES('THLGVZ',54,1.79820155244042325023e+09,'{"is":"moved","seat":2,"kind":"row","value":0,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',55,1.79820155252458381651e+09,'{"is":"moved","seat":2,"kind":"play","value":25,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',56,1.79820155257343339922e+09,'{"is":"moved","seat":0,"kind":"play","value":20,"by":"player","counter":9}');
INSERT INTO "entries" VALUES('THLGVZ',57,1.79820155265586543082e+09,'{"is":"moved","seat":1,"kind":"play","value":61,"by":"player","counter":18}');
INSERT INTO "entries" VALUES('THLGVZ',58,1.7982015527601056099e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":10}');
INSERT INTO "entries" VALUES('THLGVZ',59,1.79820155285031962389e+09,'{"is":"moved","seat":1,"kind":"keep","value":20,"by":"player","counter":19}');
INSERT INTO "entries" VALUES('THLGVZ',60,1.79820155285031962389e+09,'{"is":"moved","seat":2,"kind":"play","value":51,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',61,1.79820155294137525555e+09,'{"is":"moved","seat":0,"kind":"play","value":78,"by":"player","counter":11}');
INSERT INTO "entries" VALUES('THLGVZ',62,1.79820155299632120134e+09,'{"is":"moved","seat":1,"kind":"play","value":25,"by":"player","counter":20}');
INSERT INTO "entries" VALUES('THLGVZ',63,1.79820155305928754802e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":21}');
INSERT INTO "entries" VALUES('THLGVZ',64,1.79820155313697624204e+09,'{"is":"moved","seat":0,"kind":"keep","value":25,"by":"player","counter":12}');
INSERT INTO "entries" VALUES('THLGVZ',65,1.7982015548906831741e+09,'{"is":"seated","seats":[1,2,7]}');
INSERT INTO "entries" VALUES('THLGVZ',66,1.7982015548906831741e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('THLGVZ',67,1.7982015548906831741e+09,'{"is":"dealt","rows":[34,56,93],"hands":[[2,6,9,21,39,76,86,95],[4,35,50,51,55,61,74,77],[5,13,18,28,47,57,64,83]]}');
INSERT INTO "entries" VALUES('THLGVZ',68,1.79820155492713737487e+09,'{"is":"moved","seat":2,"kind":"play","value":5,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('THLGVZ',69,1.79820155500144410135e+09,'{"is":"moved","seat":0,"kind":"play","value":95,"by":"player","counter":13}');
INSERT INTO "entries" VALUES('THLGVZ',70,1.79820155600144410135e+09,'{"is":"coached","on":true}');
CREATE TABLE games (
	table_code VARCHAR(16) NOT NULL,
	number INTEGER NOT NULL,
	finished_at DOUBLE NOT NULL,
	record JSON NOT NULL,
	PRIMARY KEY (table_code, number),
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('THLGVZ',1,1.79820155313697624204e+09,'{"format":1,"variant":"take-a-number","options":{"deals":1},"players":["Ada","Ben","Angus"],"deals":[{"rows":[90,67,50],"hands":[[17,31,48,61,70,76,78,81],[2,9,30,34,71,75,94,95],[20,25,51,83,85,86,88,98]],"moves":[{"seat":0,"play":17},{"seat":1,"play":2},{"seat":2,"play":88},{"seat":1,"row":0},{"seat":0,"play":31},{"seat":1,"play":9},{"seat":2,"play":85},{"seat":1,"row":0},{"seat":1,"keep":2},{"seat":0,"play":48},{"seat":1,"play":17},{"seat":2,"play":86},{"seat":1,"row":0},{"seat":1,"keep":9},{"seat":0,"play":61},{"seat":1,"play":30},{"seat":2,"play":98},{"seat":1,"row":0},{"seat":1,"keep":17},{"seat":0,"play":70},{"seat":1,"play":31},{"seat":2,"play":51},{"seat":1,"row":0},{"seat":1,"keep":30},{"seat":0,"keep":31},{"seat":0,"play":51},{"seat":1,"play":34},{"seat":2,"play":83},{"seat":1,"row":0},{"seat":2,"keep":34},{"seat":0,"play":76},{"seat":1,"play":48},{"seat":2,"play":20},{"seat":2,"row":0},{"seat":0,"play":20},{"seat":1,"play":61},{"seat":2,"play":25},{"seat":0,"row":0},{"seat":1,"keep":20},{"seat":0,"play":78},{"seat":1,"play":25},{"seat":2,"play":51},{"seat":1,"row":0},{"seat":0,"keep":25}]}]}');
CREATE TABLE member_keys (
	"key" VARCHAR(64) NOT NULL,
	club VARCHAR(32) NOT NULL,
	member INTEGER NOT NULL,
	PRIMARY KEY ("key", club),
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "member_keys" VALUES('3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547','VW2TjNomRX4T7qCe',1);
INSERT INTO "member_keys" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','VW2TjNomRX4T7qCe',2);
INSERT INTO "member_keys" VALUES('cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c','VW2TjNomRX4T7qCe',3);
CREATE TABLE members (
	id INTEGER NOT NULL,
	club VARCHAR(32) NOT NULL,
	name VARCHAR NOT NULL,
	merged_into INTEGER,
	PRIMARY KEY (id),
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,'VW2TjNomRX4T7qCe','Ada',NULL);
INSERT INTO "members" VALUES(2,'VW2TjNomRX4T7qCe','Benn',NULL);
INSERT INTO "members" VALUES(3,'VW2TjNomRX4T7qCe','Cy',NULL);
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
	place INTEGER NOT NULL,
	PRIMARY KEY (table_code, game, seat),
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE,
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('THLGVZ',1,0,'VW2TjNomRX4T7qCe',1.79820155313697624204e+09,'take-a-number','Ada',1,NULL,10,2);
INSERT INTO "results" VALUES('THLGVZ',1,1,'VW2TjNomRX4T7qCe',1.79820155313697624204e+09,'take-a-number','Ben',2,NULL,32,3);
INSERT INTO "results" VALUES('THLGVZ',1,2,'VW2TjNomRX4T7qCe',1.79820155313697624204e+09,'take-a-number','Angus',NULL,'casual',0,1);
CREATE TABLE servers (
	id BIGINT NOT NULL,
	present JSON NOT NULL,
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL,
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('THLGVZ');
CREATE INDEX ix_club_tables_club ON club_tables (club);
CREATE INDEX ix_members_club ON members (club);
CREATE INDEX ix_member_keys_club ON member_keys (club);
CREATE INDEX ix_results_club ON results (club);
COMMIT;
