-- A database with schema 4: a finished game of jokers with its review, and passed hands in play after a draft.
-- Later releases must open it, so never regenerate it. Ada's token is "a" 32 times.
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
INSERT INTO "entries" VALUES('QFLDSC',0,1.7982241540678210259e+09,'{"is":"joined","name":"Ada","seated":true,"key":"3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547","bot":null,"member":null}');
INSERT INTO "entries" VALUES('QFLDSC',1,1.79822415452532410624e+09,'{"is":"configured","variant":"jokers","options":{"deals":1},"count_down":false,"clock":0}');
INSERT INTO "entries" VALUES('QFLDSC',2,1.79822415453935432428e+09,'{"is":"joined","name":"Angus","seated":true,"key":null,"bot":"random","member":null}');
INSERT INTO "entries" VALUES('QFLDSC',3,1.79822415455649566645e+09,'{"is":"coached","on":true}');
INSERT INTO "entries" VALUES('QFLDSC',4,1.79822415456506323814e+09,'{"is":"seated","seats":[0,2]}');
INSERT INTO "entries" VALUES('QFLDSC',5,1.79822415456506323814e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('QFLDSC',6,1.79822415456506323814e+09,'{"is":"dealt","rows":[18,73,103,98],"hands":[["0.1",5,8,20,42,51,54,57,78,92,95],["0.0","0.4","0.5",28,43,49,56,71,84,93,102]]}');
INSERT INTO "entries" VALUES('QFLDSC',7,1.7982241545881118774e+09,'{"is":"moved","seat":1,"kind":"play","value":"0.5","by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',8,1.79822415460773515696e+09,'{"is":"moved","seat":0,"kind":"play","value":"0.1","by":"player","counter":1}');
INSERT INTO "entries" VALUES('QFLDSC',9,1.79822415461799454692e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":2}');
INSERT INTO "entries" VALUES('QFLDSC',10,1.79822415463346743581e+09,'{"is":"moved","seat":1,"kind":"row","value":1,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',11,1.79822415464494371421e+09,'{"is":"moved","seat":0,"kind":"play","value":5,"by":"player","counter":3}');
INSERT INTO "entries" VALUES('QFLDSC',12,1.79822415465625643727e+09,'{"is":"moved","seat":1,"kind":"play","value":28,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',13,1.79822415466927027698e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":4}');
INSERT INTO "entries" VALUES('QFLDSC',14,1.79822415467462849618e+09,'{"is":"moved","seat":1,"kind":"play","value":43,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',15,1.79822415468752193454e+09,'{"is":"moved","seat":0,"kind":"play","value":8,"by":"player","counter":5}');
INSERT INTO "entries" VALUES('QFLDSC',16,1.79822415469459915161e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":6}');
INSERT INTO "entries" VALUES('QFLDSC',17,1.79822415470901703828e+09,'{"is":"moved","seat":1,"kind":"play","value":49,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',18,1.79822415471354246142e+09,'{"is":"moved","seat":0,"kind":"play","value":20,"by":"player","counter":7}');
INSERT INTO "entries" VALUES('QFLDSC',19,1.79822415472426676754e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":8}');
INSERT INTO "entries" VALUES('QFLDSC',20,1798224154.74019,'{"is":"moved","seat":0,"kind":"play","value":42,"by":"player","counter":9}');
INSERT INTO "entries" VALUES('QFLDSC',21,1.79822415475154376027e+09,'{"is":"moved","seat":1,"kind":"play","value":"0.4","by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',22,1.79822415476797485348e+09,'{"is":"moved","seat":1,"kind":"row","value":2,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',23,1.79822415477586221689e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":10}');
INSERT INTO "entries" VALUES('QFLDSC',24,1.79822415479162979121e+09,'{"is":"moved","seat":0,"kind":"play","value":51,"by":"player","counter":11}');
INSERT INTO "entries" VALUES('QFLDSC',25,1.79822415479753422735e+09,'{"is":"moved","seat":1,"kind":"play","value":56,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',26,1798224154.80619,'{"is":"moved","seat":1,"kind":"play","value":71,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',27,1.79822415481621789932e+09,'{"is":"moved","seat":0,"kind":"play","value":54,"by":"player","counter":12}');
INSERT INTO "entries" VALUES('QFLDSC',28,1.79822415482428908349e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":13}');
INSERT INTO "entries" VALUES('QFLDSC',29,1.79822415483832120895e+09,'{"is":"moved","seat":1,"kind":"play","value":84,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',30,1.79822415484815621372e+09,'{"is":"moved","seat":0,"kind":"play","value":57,"by":"player","counter":14}');
INSERT INTO "entries" VALUES('QFLDSC',31,1.79822415485714793203e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":15}');
INSERT INTO "entries" VALUES('QFLDSC',32,1.79822415487037181851e+09,'{"is":"moved","seat":0,"kind":"play","value":78,"by":"player","counter":16}');
INSERT INTO "entries" VALUES('QFLDSC',33,1.79822415487790966031e+09,'{"is":"moved","seat":1,"kind":"play","value":"0.0","by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',34,1.79822415488897347445e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',35,1.79822415490308284763e+09,'{"is":"moved","seat":0,"kind":"play","value":92,"by":"player","counter":17}');
INSERT INTO "entries" VALUES('QFLDSC',36,1.79822415490824365612e+09,'{"is":"moved","seat":1,"kind":"play","value":93,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',37,1.79822415490824365612e+09,'{"is":"moved","seat":0,"kind":"play","value":95,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',38,1.79822415490824365612e+09,'{"is":"moved","seat":1,"kind":"play","value":102,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',39,1.79822417020563864705e+09,'{"is":"seated","seats":[0,2]}');
INSERT INTO "entries" VALUES('QFLDSC',40,1.79822417021791481966e+09,'{"is":"configured","variant":"category-5","options":{"draft":true,"pass_hands":true,"both_ends":true,"hand_size":3,"row_count":2,"row_length":3},"count_down":false,"clock":0}');
INSERT INTO "entries" VALUES('QFLDSC',41,1.79822417022841978071e+09,'{"is":"seated","seats":[0,2]}');
INSERT INTO "entries" VALUES('QFLDSC',42,1.79822417022841978071e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('QFLDSC',43,1.79822417022841978071e+09,'{"is":"dealt","rows":[],"hands":[]}');
INSERT INTO "entries" VALUES('QFLDSC',44,1.79822417024150061608e+09,'{"is":"moved","seat":0,"kind":"draft","value":1,"by":"player","counter":18}');
INSERT INTO "entries" VALUES('QFLDSC',45,1.79822417025003552441e+09,'{"is":"moved","seat":1,"kind":"draft","value":3,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',46,1.79822417025981283185e+09,'{"is":"moved","seat":0,"kind":"draft","value":2,"by":"player","counter":19}');
INSERT INTO "entries" VALUES('QFLDSC',47,1.79822417026836538309e+09,'{"is":"moved","seat":1,"kind":"draft","value":5,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',48,1.79822417028055143353e+09,'{"is":"moved","seat":0,"kind":"draft","value":4,"by":"player","counter":20}');
INSERT INTO "entries" VALUES('QFLDSC',49,1.79822417028844165802e+09,'{"is":"moved","seat":1,"kind":"draft","value":6,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',50,1.79822417030095338822e+09,'{"is":"moved","seat":0,"kind":"play","value":1,"by":"player","counter":21}');
INSERT INTO "entries" VALUES('QFLDSC',51,1.79822417031226086617e+09,'{"is":"moved","seat":1,"kind":"play","value":3,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',52,1.79822417032502532003e+09,'{"is":"moved","seat":0,"kind":"play","value":2,"by":"player","counter":22}');
INSERT INTO "entries" VALUES('QFLDSC',53,1.79822417033660674097e+09,'{"is":"moved","seat":1,"kind":"play","value":5,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',54,1.79822417034834527971e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',55,1.79822417034834527971e+09,'{"is":"moved","seat":0,"kind":"play","value":4,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',56,1.79822417034834527971e+09,'{"is":"moved","seat":1,"kind":"play","value":6,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('QFLDSC',57,1.79822417034834527971e+09,'{"is":"dealt","rows":[],"hands":[]}');
CREATE TABLE games (
	table_code VARCHAR(16) NOT NULL, 
	number INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	record JSON NOT NULL, 
	PRIMARY KEY (table_code, number), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('QFLDSC',1,1.79822415490824365612e+09,'{"format":1,"variant":"jokers","options":{"deals":1,"target":66},"players":["Ada","Angus"],"deals":[{"rows":[18,73,103,98],"hands":[["0.1",5,8,20,42,51,54,57,78,92,95],["0.0","0.4","0.5",28,43,49,56,71,84,93,102]],"moves":[{"seat":0,"play":"0.1"},{"seat":1,"play":"0.5"},{"seat":0,"row":0},{"seat":1,"row":1},{"seat":0,"play":5},{"seat":1,"play":28},{"seat":0,"row":0},{"seat":0,"play":8},{"seat":1,"play":43},{"seat":0,"row":0},{"seat":0,"play":20},{"seat":1,"play":49},{"seat":0,"row":0},{"seat":0,"play":42},{"seat":1,"play":"0.4"},{"seat":1,"row":2},{"seat":0,"row":0},{"seat":0,"play":51},{"seat":1,"play":56},{"seat":0,"play":54},{"seat":1,"play":71},{"seat":0,"row":0},{"seat":0,"play":57},{"seat":1,"play":84},{"seat":0,"row":0},{"seat":0,"play":78},{"seat":1,"play":"0.0"},{"seat":1,"row":0},{"seat":0,"play":92},{"seat":1,"play":93},{"seat":0,"play":95},{"seat":1,"play":102}]}]}');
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
INSERT INTO "reviews" VALUES('QFLDSC',1,'{"most_wins":false,"players":[{"name":"Ada","actual":21,"expected":4.392,"luck":3.862,"decisions":12.746,"mistakes":[{"deal":1,"turn":2,"decision":"row","move":0,"best":2,"bulls":2.123,"loss":3.468,"error":0.0,"card":5},{"deal":1,"turn":1,"decision":"play","move":"0.1","best":51,"bulls":2.204,"loss":3.444,"error":0.022,"card":null},{"deal":1,"turn":5,"decision":"row","move":0,"best":3,"bulls":2.662,"loss":3.329,"error":0.0,"card":42},{"deal":1,"turn":3,"decision":"row","move":0,"best":3,"bulls":2.024,"loss":3.012,"error":0.0,"card":8},{"deal":1,"turn":7,"decision":"row","move":0,"best":3,"bulls":1.2,"loss":1.713,"error":0.0,"card":54},{"deal":1,"turn":4,"decision":"row","move":0,"best":2,"bulls":0.575,"loss":1.322,"error":0.0,"card":20},{"deal":1,"turn":8,"decision":"row","move":0,"best":3,"bulls":1.0,"loss":1.073,"error":0.0,"card":57}],"deals":[{"expected":4.392,"dealt":1.366,"drafted":0.0,"turns":[{"bulls":0,"luck":-0.684,"decisions":2.204},{"bulls":2,"luck":-1.489,"decisions":2.123},{"bulls":3,"luck":-0.912,"decisions":2.024},{"bulls":2,"luck":0.024,"decisions":0.575},{"bulls":4,"luck":-0.239,"decisions":2.741},{"bulls":0,"luck":0.883,"decisions":0.0},{"bulls":3,"luck":0.801,"decisions":1.111},{"bulls":2,"luck":-0.061,"decisions":1.173},{"bulls":0,"luck":0.321,"decisions":0.022},{"bulls":0,"luck":4.195,"decisions":0.773},{"bulls":5,"luck":-0.343,"decisions":0.0}]}]},{"name":"Angus","actual":0,"expected":4.343,"luck":-9.838,"decisions":5.495,"mistakes":[{"deal":1,"turn":1,"decision":"play","move":"0.5","best":93,"bulls":1.416,"loss":3.133,"error":0.014,"card":null},{"deal":1,"turn":5,"decision":"play","move":"0.4","best":93,"bulls":0.979,"loss":2.641,"error":0.014,"card":null},{"deal":1,"turn":9,"decision":"play","move":"0.0","best":93,"bulls":0.115,"loss":1.754,"error":0.011,"card":null},{"deal":1,"turn":2,"decision":"play","move":28,"best":71,"bulls":0.552,"loss":0.847,"error":0.031,"card":null},{"deal":1,"turn":10,"decision":"play","move":93,"best":102,"bulls":0.688,"loss":0.826,"error":0.024,"card":null}],"deals":[{"expected":4.343,"dealt":-1.766,"drafted":0.0,"turns":[{"bulls":0,"luck":-0.601,"decisions":1.416},{"bulls":0,"luck":-1.136,"decisions":0.552},{"bulls":0,"luck":-1.293,"decisions":0.56},{"bulls":0,"luck":-1.002,"decisions":0.519},{"bulls":0,"luck":-0.831,"decisions":0.73},{"bulls":0,"luck":0.283,"decisions":0.219},{"bulls":0,"luck":-1.557,"decisions":0.576},{"bulls":0,"luck":-0.418,"decisions":0.12},{"bulls":0,"luck":-0.039,"decisions":0.115},{"bulls":0,"luck":-0.309,"decisions":0.688},{"bulls":0,"luck":-1.169,"decisions":0.0}]}]}],"chances":[{"deal":1,"turn":0,"chances":[0.2651,0.7349]},{"deal":1,"turn":1,"chances":[0.249,0.751]},{"deal":1,"turn":2,"chances":[0.1679,0.8321]},{"deal":1,"turn":3,"chances":[0.0696,0.9304]},{"deal":1,"turn":4,"chances":[0.0271,0.9729]},{"deal":1,"turn":5,"chances":[0.0026,0.9974]},{"deal":1,"turn":6,"chances":[0.0064,0.9936]},{"deal":1,"turn":7,"chances":[0.0001,0.9999]},{"deal":1,"turn":8,"chances":[0.0001,0.9999]},{"deal":1,"turn":9,"chances":[0.0001,0.9999]},{"deal":1,"turn":10,"chances":[0.0007,0.9993]},{"deal":1,"turn":11,"chances":[0.0,1.0]}],"turning_points":[]}');
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	present JSON NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('QFLDSC');
CREATE INDEX ix_club_tables_club ON club_tables (club);
CREATE INDEX ix_members_club ON members (club);
CREATE INDEX ix_member_keys_club ON member_keys (club);
CREATE INDEX ix_results_club ON results (club);
COMMIT;
