-- A club's evening as a server with schema 4 stored it. schema_4_club.json is what that server showed of it.
-- Later releases must open it, so never regenerate it. The tokens are "r", "b" and "g", 32 times each.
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
INSERT INTO "club_tables" VALUES('RNHFDN','wW8e7q7krROnWqp6');
INSERT INTO "club_tables" VALUES('pad-0123456789ab','wW8e7q7krROnWqp6');
CREATE TABLE clubs (
	id VARCHAR(32) NOT NULL, 
	name VARCHAR NOT NULL, 
	recovery VARCHAR(64) NOT NULL, 
	host INTEGER, 
	current_table VARCHAR(16), 
	PRIMARY KEY (id)
);
INSERT INTO "clubs" VALUES('wW8e7q7krROnWqp6','Tuesday Bulls','d4ae46180f9b1375d497c150837ed08c73e96e9d21cfdfd18fd51f8313ea5522',1,'RNHFDN');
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
INSERT INTO "entries" VALUES('RNHFDN',0,1.79852596367773962023e+09,'{"is":"affiliated","club":"wW8e7q7krROnWqp6"}');
INSERT INTO "entries" VALUES('RNHFDN',1,1.79852596367773962023e+09,'{"is":"joined","name":"Red","seated":true,"key":"515a733d7320b35b2117893952f93a9400dc4d5ca8bb6972453cae4cab993a07","bot":null,"member":1}');
INSERT INTO "entries" VALUES('RNHFDN',2,1.79852596463778543469e+09,'{"is":"joined","name":"Blue","seated":true,"key":"bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83","bot":null,"member":2}');
INSERT INTO "entries" VALUES('RNHFDN',3,1.79852596493684291842e+09,'{"is":"joined","name":"Gr\u00fcn","seated":true,"key":"61a60d172f92e0ef051b89734ac015a4f4db1301507fc3fd1a0b191e155e4835","bot":null,"member":3}');
INSERT INTO "entries" VALUES('RNHFDN',4,1.79852596512683749201e+09,'{"is":"joined","name":"Angus","seated":true,"key":null,"bot":"casual","member":null}');
INSERT INTO "entries" VALUES('RNHFDN',5,1.79852596515890574458e+09,'{"is":"configured","variant":"classic","options":{"target":12,"hand_size":4,"row_length":3},"count_down":true,"clock":0}');
INSERT INTO "entries" VALUES('RNHFDN',6,1.79852596518985271452e+09,'{"is":"said","person":1,"kind":"chat","text":"Muh \ud83d\udc2e"}');
INSERT INTO "entries" VALUES('RNHFDN',7,1.79852596522267484668e+09,'{"is":"seated","seats":[1,2,3,4]}');
INSERT INTO "entries" VALUES('RNHFDN',8,1.79852596522267484668e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('RNHFDN',9,1.79852596522267484668e+09,'{"is":"dealt","rows":[4,50,56,78],"hands":[[18,73,98,103],[9,16,33,64],[49,58,61,84],[13,27,63,101]]}');
INSERT INTO "entries" VALUES('RNHFDN',10,1.79852596525784420963e+09,'{"is":"moved","seat":3,"kind":"play","value":101,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',11,1.79852596528715872768e+09,'{"is":"moved","seat":0,"kind":"play","value":18,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('RNHFDN',12,1.79852596531531310083e+09,'{"is":"moved","seat":1,"kind":"play","value":9,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('RNHFDN',13,1.79852596534038686754e+09,'{"is":"moved","seat":2,"kind":"play","value":49,"by":"player","counter":1}');
INSERT INTO "entries" VALUES('RNHFDN',14,1.79852596537644910811e+09,'{"is":"moved","seat":3,"kind":"play","value":13,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',15,1.7985259653936190605e+09,'{"is":"moved","seat":1,"kind":"play","value":64,"by":"player","counter":2}');
INSERT INTO "entries" VALUES('RNHFDN',16,1.79852596540609264378e+09,'{"is":"moved","seat":1,"kind":"play","value":16,"by":"player","counter":3}');
INSERT INTO "entries" VALUES('RNHFDN',17,1.79852596541970181464e+09,'{"is":"stood_in","person":3,"reason":"asked"}');
INSERT INTO "entries" VALUES('RNHFDN',18,1.79852596545592331887e+09,'{"is":"moved","seat":0,"kind":"play","value":73,"by":"player","counter":2}');
INSERT INTO "entries" VALUES('RNHFDN',19,1.79852596547287368767e+09,'{"is":"moved","seat":2,"kind":"play","value":84,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',20,1.79852596548565125469e+09,'{"is":"moved","seat":3,"kind":"row","value":0,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',21,1.79852596550168681143e+09,'{"is":"moved","seat":0,"kind":"play","value":98,"by":"player","counter":3}');
INSERT INTO "entries" VALUES('RNHFDN',22,1.79852596551314544682e+09,'{"is":"moved","seat":3,"kind":"play","value":63,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',23,1.7985259655341625214e+09,'{"is":"moved","seat":1,"kind":"play","value":33,"by":"player","counter":4}');
INSERT INTO "entries" VALUES('RNHFDN',24,1.79852596555814886088e+09,'{"is":"moved","seat":2,"kind":"play","value":58,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',25,1.79852596555814886088e+09,'{"is":"moved","seat":0,"kind":"play","value":103,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',26,1.79852596555814886088e+09,'{"is":"moved","seat":1,"kind":"play","value":64,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',27,1.79852596555814886088e+09,'{"is":"moved","seat":2,"kind":"play","value":61,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',28,1.79852596555814886088e+09,'{"is":"moved","seat":3,"kind":"play","value":27,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',29,1.79852596558490538595e+09,'{"is":"moved","seat":3,"kind":"row","value":2,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',30,1.79852596558490538595e+09,'{"is":"dealt","rows":[2,49,88,28],"hands":[[1,90,98,99],[35,58,93,103],[14,30,41,76],[3,4,70,84]]}');
INSERT INTO "entries" VALUES('RNHFDN',31,1.79852596561020112034e+09,'{"is":"moved","seat":3,"kind":"play","value":3,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',32,1.79852596561766457554e+09,'{"is":"moved","seat":0,"kind":"play","value":1,"by":"player","counter":4}');
INSERT INTO "entries" VALUES('RNHFDN',33,1.79852596563098740579e+09,'{"is":"moved","seat":1,"kind":"play","value":35,"by":"player","counter":5}');
INSERT INTO "entries" VALUES('RNHFDN',34,1.79852596564343762391e+09,'{"is":"moved","seat":2,"kind":"play","value":14,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',35,1.79852596566112136839e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":5}');
INSERT INTO "entries" VALUES('RNHFDN',36,1.79852596567696523671e+09,'{"is":"moved","seat":3,"kind":"play","value":4,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',37,1.79852596568601274485e+09,'{"is":"moved","seat":0,"kind":"play","value":90,"by":"player","counter":6}');
INSERT INTO "entries" VALUES('RNHFDN',38,1.79852596569420647614e+09,'{"is":"moved","seat":1,"kind":"play","value":58,"by":"player","counter":6}');
INSERT INTO "entries" VALUES('RNHFDN',39,1.79852596570584917067e+09,'{"is":"moved","seat":2,"kind":"play","value":76,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',40,1.79852596571701121332e+09,'{"is":"moved","seat":3,"kind":"row","value":1,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',41,1.79852596572964811318e+09,'{"is":"moved","seat":0,"kind":"play","value":98,"by":"player","counter":7}');
INSERT INTO "entries" VALUES('RNHFDN',42,1.79852596574074506761e+09,'{"is":"moved","seat":3,"kind":"play","value":84,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',43,1.79852596575100350372e+09,'{"is":"moved","seat":1,"kind":"play","value":93,"by":"player","counter":7}');
INSERT INTO "entries" VALUES('RNHFDN',44,1.79852596576414060594e+09,'{"is":"moved","seat":2,"kind":"play","value":41,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',45,1.79852596576414060594e+09,'{"is":"moved","seat":0,"kind":"play","value":99,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',46,1.79852596576414060594e+09,'{"is":"moved","seat":1,"kind":"play","value":103,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',47,1.79852596576414060594e+09,'{"is":"moved","seat":2,"kind":"play","value":30,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',48,1.79852596576414060594e+09,'{"is":"moved","seat":3,"kind":"play","value":70,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',49,1.79852596583551287657e+09,'{"is":"seated","seats":[1,2,3,4]}');
INSERT INTO "entries" VALUES('RNHFDN',50,1.79852596585472440712e+09,'{"is":"configured","variant":"take-a-number","options":{"deals":1},"count_down":false,"clock":0}');
INSERT INTO "entries" VALUES('RNHFDN',51,1.79852596586457061768e+09,'{"is":"seated","seats":[1,2,3,4]}');
INSERT INTO "entries" VALUES('RNHFDN',52,1.79852596586457061768e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('RNHFDN',53,1.79852596586457061768e+09,'{"is":"dealt","rows":[5,62,32],"hands":[[4,29,55,57,64,68,71,93],[3,30,38,45,59,87,92,96],[13,16,24,43,54,65,72,86],[25,37,39,51,75,77,94,100]]}');
INSERT INTO "entries" VALUES('RNHFDN',54,1.79852596588090515132e+09,'{"is":"moved","seat":3,"kind":"play","value":77,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',55,1.79852596591079354291e+09,'{"is":"moved","seat":0,"kind":"play","value":4,"by":"player","counter":8}');
INSERT INTO "entries" VALUES('RNHFDN',56,1.79852596591805148117e+09,'{"is":"moved","seat":1,"kind":"play","value":3,"by":"player","counter":8}');
INSERT INTO "entries" VALUES('RNHFDN',57,1.79852596593091678617e+09,'{"is":"moved","seat":2,"kind":"play","value":13,"by":"player","counter":2}');
INSERT INTO "entries" VALUES('RNHFDN',58,1.79852596593930983545e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":9}');
INSERT INTO "entries" VALUES('RNHFDN',59,1.79852596595228195188e+09,'{"is":"moved","seat":2,"kind":"keep","value":3,"by":"player","counter":3}');
INSERT INTO "entries" VALUES('RNHFDN',60,1.79852596596985960008e+09,'{"is":"moved","seat":3,"kind":"play","value":75,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',61,1.7985259659771971703e+09,'{"is":"moved","seat":0,"kind":"play","value":29,"by":"player","counter":9}');
INSERT INTO "entries" VALUES('RNHFDN',62,1.79852596598724532132e+09,'{"is":"moved","seat":1,"kind":"play","value":30,"by":"player","counter":10}');
INSERT INTO "entries" VALUES('RNHFDN',63,1.79852596600126671787e+09,'{"is":"moved","seat":2,"kind":"play","value":4,"by":"player","counter":4}');
INSERT INTO "entries" VALUES('RNHFDN',64,1.79852596601006460195e+09,'{"is":"moved","seat":2,"kind":"row","value":0,"by":"player","counter":5}');
INSERT INTO "entries" VALUES('RNHFDN',65,1.79852596602583503725e+09,'{"is":"moved","seat":0,"kind":"play","value":55,"by":"player","counter":10}');
INSERT INTO "entries" VALUES('RNHFDN',66,1.79852596603060436251e+09,'{"is":"moved","seat":3,"kind":"play","value":25,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',67,1.7985259660384361744e+09,'{"is":"moved","seat":1,"kind":"play","value":4,"by":"player","counter":11}');
INSERT INTO "entries" VALUES('RNHFDN',68,1.79852596604998016356e+09,'{"is":"moved","seat":2,"kind":"play","value":16,"by":"player","counter":6}');
INSERT INTO "entries" VALUES('RNHFDN',69,1.79852596605987691876e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":12}');
INSERT INTO "entries" VALUES('RNHFDN',70,1.79852596607376122479e+09,'{"is":"moved","seat":3,"kind":"keep","value":4,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',71,1.79852596608534836771e+09,'{"is":"moved","seat":0,"kind":"play","value":57,"by":"player","counter":11}');
INSERT INTO "entries" VALUES('RNHFDN',72,1.79852596609332704546e+09,'{"is":"moved","seat":3,"kind":"play","value":51,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',73,1.79852596609909582141e+09,'{"is":"moved","seat":1,"kind":"play","value":38,"by":"player","counter":13}');
INSERT INTO "entries" VALUES('RNHFDN',74,1.79852596611060905461e+09,'{"is":"moved","seat":2,"kind":"play","value":24,"by":"player","counter":7}');
INSERT INTO "entries" VALUES('RNHFDN',75,1.79852596612181162829e+09,'{"is":"moved","seat":2,"kind":"row","value":0,"by":"player","counter":8}');
INSERT INTO "entries" VALUES('RNHFDN',76,1.79852596613695740702e+09,'{"is":"moved","seat":2,"kind":"keep","value":25,"by":"player","counter":9}');
INSERT INTO "entries" VALUES('RNHFDN',77,1.79852596614946818351e+09,'{"is":"moved","seat":3,"kind":"keep","value":24,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',78,1.79852596616956591601e+09,'{"is":"moved","seat":0,"kind":"play","value":64,"by":"player","counter":12}');
INSERT INTO "entries" VALUES('RNHFDN',79,1.7985259661813416481e+09,'{"is":"moved","seat":3,"kind":"play","value":38,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',80,1.7985259661931922436e+09,'{"is":"moved","seat":1,"kind":"play","value":45,"by":"player","counter":14}');
INSERT INTO "entries" VALUES('RNHFDN',81,1.79852596620075798035e+09,'{"is":"moved","seat":2,"kind":"play","value":43,"by":"player","counter":10}');
INSERT INTO "entries" VALUES('RNHFDN',82,1.7985259662129323482e+09,'{"is":"moved","seat":3,"kind":"row","value":0,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',83,1.79852596623044896128e+09,'{"is":"moved","seat":3,"kind":"keep","value":51,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',84,1.798525966239304781e+09,'{"is":"moved","seat":1,"kind":"keep","value":38,"by":"player","counter":15}');
INSERT INTO "entries" VALUES('RNHFDN',85,1.79852596625679111473e+09,'{"is":"moved","seat":3,"kind":"play","value":57,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',86,1.7985259662700023651e+09,'{"is":"moved","seat":0,"kind":"play","value":68,"by":"player","counter":13}');
INSERT INTO "entries" VALUES('RNHFDN',87,1.79852596627746081359e+09,'{"is":"moved","seat":1,"kind":"play","value":43,"by":"player","counter":16}');
INSERT INTO "entries" VALUES('RNHFDN',88,1.79852596628895592691e+09,'{"is":"moved","seat":2,"kind":"play","value":54,"by":"player","counter":11}');
INSERT INTO "entries" VALUES('RNHFDN',89,1.79852596629796290393e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":17}');
INSERT INTO "entries" VALUES('RNHFDN',90,1.79852596631297707557e+09,'{"is":"moved","seat":1,"kind":"keep","value":45,"by":"player","counter":18}');
INSERT INTO "entries" VALUES('RNHFDN',91,1.79852596633301424974e+09,'{"is":"moved","seat":0,"kind":"play","value":71,"by":"player","counter":14}');
INSERT INTO "entries" VALUES('RNHFDN',92,1.79852596634563255311e+09,'{"is":"moved","seat":3,"kind":"play","value":100,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',93,1.79852596635396409039e+09,'{"is":"moved","seat":1,"kind":"play","value":59,"by":"player","counter":19}');
INSERT INTO "entries" VALUES('RNHFDN',94,1.79852596636551141737e+09,'{"is":"moved","seat":2,"kind":"play","value":55,"by":"player","counter":12}');
INSERT INTO "entries" VALUES('RNHFDN',95,1.79852596638203048699e+09,'{"is":"moved","seat":2,"kind":"row","value":0,"by":"player","counter":13}');
INSERT INTO "entries" VALUES('RNHFDN',96,1.79852596640765571593e+09,'{"is":"moved","seat":2,"kind":"keep","value":57,"by":"player","counter":14}');
INSERT INTO "entries" VALUES('RNHFDN',97,1.79852596644449543947e+09,'{"is":"moved","seat":0,"kind":"keep","value":55,"by":"player","counter":15}');
INSERT INTO "entries" VALUES('RNHFDN',98,1.79852596647878479958e+09,'{"is":"moved","seat":0,"kind":"play","value":59,"by":"player","counter":16}');
INSERT INTO "entries" VALUES('RNHFDN',99,1.79852596649688172341e+09,'{"is":"moved","seat":3,"kind":"play","value":94,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',100,1.79852596650548481938e+09,'{"is":"moved","seat":1,"kind":"play","value":64,"by":"player","counter":20}');
INSERT INTO "entries" VALUES('RNHFDN',101,1.79852596652604770658e+09,'{"is":"moved","seat":2,"kind":"play","value":65,"by":"player","counter":15}');
INSERT INTO "entries" VALUES('RNHFDN',102,1.79852596654418754574e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":17}');
INSERT INTO "entries" VALUES('RNHFDN',103,1.79852596656497025484e+09,'{"is":"moved","seat":2,"kind":"keep","value":59,"by":"player","counter":16}');
INSERT INTO "entries" VALUES('RNHFDN',104,1.79852596656497025484e+09,'{"is":"moved","seat":0,"kind":"play","value":93,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',105,1.79852596658342242237e+09,'{"is":"moved","seat":1,"kind":"play","value":87,"by":"player","counter":21}');
INSERT INTO "entries" VALUES('RNHFDN',106,1.79852596659546208387e+09,'{"is":"moved","seat":2,"kind":"play","value":64,"by":"player","counter":17}');
INSERT INTO "entries" VALUES('RNHFDN',107,1.79852596661373543736e+09,'{"is":"moved","seat":3,"kind":"play","value":43,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',108,1.79852596663288521764e+09,'{"is":"moved","seat":3,"kind":"row","value":0,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',109,1.79852596675305771833e+09,'{"is":"seated","seats":[1,2,3,4]}');
INSERT INTO "entries" VALUES('RNHFDN',110,1.79852596676992535591e+09,'{"is":"configured","variant":"jokers","options":{"deals":3},"count_down":false,"clock":0}');
INSERT INTO "entries" VALUES('RNHFDN',111,1.79852596679083275793e+09,'{"is":"seated","seats":[1,2,3,4]}');
INSERT INTO "entries" VALUES('RNHFDN',112,1.79852596679083275793e+09,'{"is":"started"}');
INSERT INTO "entries" VALUES('RNHFDN',113,1.79852596679083275793e+09,'{"is":"dealt","rows":[96,103,52,54],"hands":[["0.2",8,15,42,45,51,59,62,63,81,97],["0.5","0.6","0.9",34,57,71,72,75,87,90,95],["0.3","0.8",16,20,24,61,66,67,78,79,102],["0.0","0.1",11,29,39,40,44,46,55,84,101]]}');
INSERT INTO "entries" VALUES('RNHFDN',114,1.79852596682098650939e+09,'{"is":"moved","seat":3,"kind":"play","value":101,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',115,1.79852596683305025098e+09,'{"is":"moved","seat":0,"kind":"play","value":"0.2","by":"player","counter":18}');
INSERT INTO "entries" VALUES('RNHFDN',116,1.79852596687947702408e+09,'{"is":"moved","seat":1,"kind":"play","value":"0.5","by":"player","counter":22}');
INSERT INTO "entries" VALUES('RNHFDN',117,1.79852596690036916739e+09,'{"is":"moved","seat":2,"kind":"play","value":"0.3","by":"player","counter":18}');
INSERT INTO "entries" VALUES('RNHFDN',118,1.79852596693303489689e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":19}');
INSERT INTO "entries" VALUES('RNHFDN',119,1.79852596696655869486e+09,'{"is":"moved","seat":2,"kind":"row","value":0,"by":"player","counter":19}');
INSERT INTO "entries" VALUES('RNHFDN',120,1.79852596698908615111e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":23}');
INSERT INTO "entries" VALUES('RNHFDN',121,1.79852596702040982241e+09,'{"is":"moved","seat":3,"kind":"play","value":84,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',122,1.7985259670376427173e+09,'{"is":"moved","seat":0,"kind":"play","value":8,"by":"player","counter":20}');
INSERT INTO "entries" VALUES('RNHFDN',123,1.798525967050812006e+09,'{"is":"moved","seat":1,"kind":"play","value":"0.6","by":"player","counter":24}');
INSERT INTO "entries" VALUES('RNHFDN',124,1.79852596706369066235e+09,'{"is":"moved","seat":2,"kind":"play","value":"0.8","by":"player","counter":20}');
INSERT INTO "entries" VALUES('RNHFDN',125,1.79852596708256721493e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":25}');
INSERT INTO "entries" VALUES('RNHFDN',126,1.79852596710170793527e+09,'{"is":"moved","seat":2,"kind":"row","value":0,"by":"player","counter":21}');
INSERT INTO "entries" VALUES('RNHFDN',127,1.79852596712171268469e+09,'{"is":"moved","seat":3,"kind":"play","value":11,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',128,1.79852596712998175619e+09,'{"is":"moved","seat":0,"kind":"play","value":15,"by":"player","counter":21}');
INSERT INTO "entries" VALUES('RNHFDN',129,1.79852596715396332738e+09,'{"is":"moved","seat":1,"kind":"play","value":"0.9","by":"player","counter":26}');
INSERT INTO "entries" VALUES('RNHFDN',130,1.79852596717581272129e+09,'{"is":"moved","seat":2,"kind":"play","value":16,"by":"player","counter":22}');
INSERT INTO "entries" VALUES('RNHFDN',131,1798525967.20314,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":27}');
INSERT INTO "entries" VALUES('RNHFDN',132,1.79852596722517704967e+09,'{"is":"moved","seat":3,"kind":"play","value":29,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',133,1.7985259672337136268e+09,'{"is":"moved","seat":0,"kind":"play","value":42,"by":"player","counter":22}');
INSERT INTO "entries" VALUES('RNHFDN',134,1.79852596724751806261e+09,'{"is":"moved","seat":1,"kind":"play","value":34,"by":"player","counter":28}');
INSERT INTO "entries" VALUES('RNHFDN',135,1.79852596725922441486e+09,'{"is":"moved","seat":2,"kind":"play","value":20,"by":"player","counter":23}');
INSERT INTO "entries" VALUES('RNHFDN',136,1.79852596728173136711e+09,'{"is":"moved","seat":3,"kind":"play","value":44,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',137,1.79852596728706789009e+09,'{"is":"moved","seat":0,"kind":"play","value":45,"by":"player","counter":23}');
INSERT INTO "entries" VALUES('RNHFDN',138,1.7985259673011279106e+09,'{"is":"moved","seat":1,"kind":"play","value":57,"by":"player","counter":29}');
INSERT INTO "entries" VALUES('RNHFDN',139,1.79852596731314277652e+09,'{"is":"moved","seat":2,"kind":"play","value":24,"by":"player","counter":24}');
INSERT INTO "entries" VALUES('RNHFDN',140,1.79852596733007574084e+09,'{"is":"moved","seat":2,"kind":"row","value":0,"by":"player","counter":25}');
INSERT INTO "entries" VALUES('RNHFDN',141,1.79852596734979915614e+09,'{"is":"moved","seat":3,"kind":"play","value":46,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',142,1.79852596736546063421e+09,'{"is":"moved","seat":0,"kind":"play","value":51,"by":"player","counter":24}');
INSERT INTO "entries" VALUES('RNHFDN',143,1.79852596737381267549e+09,'{"is":"moved","seat":1,"kind":"play","value":71,"by":"player","counter":30}');
INSERT INTO "entries" VALUES('RNHFDN',144,1.79852596738640475274e+09,'{"is":"moved","seat":2,"kind":"play","value":61,"by":"player","counter":26}');
INSERT INTO "entries" VALUES('RNHFDN',145,1.79852596740505409241e+09,'{"is":"moved","seat":3,"kind":"play","value":39,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',146,1.79852596742619442937e+09,'{"is":"moved","seat":0,"kind":"play","value":59,"by":"player","counter":25}');
INSERT INTO "entries" VALUES('RNHFDN',147,1.79852596743449211118e+09,'{"is":"moved","seat":1,"kind":"play","value":72,"by":"player","counter":31}');
INSERT INTO "entries" VALUES('RNHFDN',148,1.79852596744516324994e+09,'{"is":"moved","seat":2,"kind":"play","value":66,"by":"player","counter":27}');
INSERT INTO "entries" VALUES('RNHFDN',149,1.79852596746560621258e+09,'{"is":"moved","seat":3,"kind":"row","value":1,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',150,1.79852596747771096229e+09,'{"is":"moved","seat":0,"kind":"play","value":62,"by":"player","counter":26}');
INSERT INTO "entries" VALUES('RNHFDN',151,1.79852596748162603381e+09,'{"is":"moved","seat":3,"kind":"play","value":40,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',152,1.79852596749012732506e+09,'{"is":"moved","seat":1,"kind":"play","value":75,"by":"player","counter":32}');
INSERT INTO "entries" VALUES('RNHFDN',153,1.79852596750864768032e+09,'{"is":"moved","seat":2,"kind":"play","value":67,"by":"player","counter":28}');
INSERT INTO "entries" VALUES('RNHFDN',154,1.79852596754153847696e+09,'{"is":"moved","seat":3,"kind":"play","value":55,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',155,1.79852596755696105953e+09,'{"is":"moved","seat":0,"kind":"play","value":63,"by":"player","counter":27}');
INSERT INTO "entries" VALUES('RNHFDN',156,1.79852596758115458488e+09,'{"is":"moved","seat":1,"kind":"play","value":87,"by":"player","counter":33}');
INSERT INTO "entries" VALUES('RNHFDN',157,1.79852596759654092791e+09,'{"is":"moved","seat":2,"kind":"play","value":78,"by":"player","counter":29}');
INSERT INTO "entries" VALUES('RNHFDN',158,1.79852596761335515977e+09,'{"is":"moved","seat":3,"kind":"row","value":3,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',159,1.79852596763734507564e+09,'{"is":"moved","seat":3,"kind":"play","value":"0.1","by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',160,1.7985259676463704109e+09,'{"is":"moved","seat":0,"kind":"play","value":81,"by":"player","counter":28}');
INSERT INTO "entries" VALUES('RNHFDN',161,1.79852596767318677903e+09,'{"is":"moved","seat":1,"kind":"play","value":90,"by":"player","counter":34}');
INSERT INTO "entries" VALUES('RNHFDN',162,1.79852596768963599203e+09,'{"is":"moved","seat":2,"kind":"play","value":79,"by":"player","counter":30}');
INSERT INTO "entries" VALUES('RNHFDN',163,1.79852596773022127153e+09,'{"is":"moved","seat":3,"kind":"row","value":3,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',164,1.79852596773022127153e+09,'{"is":"moved","seat":0,"kind":"play","value":97,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',165,1.79852596773022127153e+09,'{"is":"moved","seat":1,"kind":"play","value":95,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',166,1.79852596773022127153e+09,'{"is":"moved","seat":2,"kind":"play","value":102,"by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',167,1.79852596773022127153e+09,'{"is":"moved","seat":3,"kind":"play","value":"0.0","by":"last_card","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',168,1.79852596777313947671e+09,'{"is":"moved","seat":3,"kind":"row","value":3,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',169,1.79852596777313947671e+09,'{"is":"dealt","rows":[67,100,72,27],"hands":[["0.6",20,40,41,42,48,49,58,60,66,69],["0.0","0.1","0.4",24,38,54,64,65,74,76,77],["0.5","0.7",4,6,17,18,28,71,79,81,102],["0.2","0.3","0.9",5,9,26,30,31,53,83,94]]}');
INSERT INTO "entries" VALUES('RNHFDN',170,1.79852596780806851381e+09,'{"is":"moved","seat":0,"kind":"play","value":"0.6","by":"player","counter":29}');
INSERT INTO "entries" VALUES('RNHFDN',171,1.79852596782003140447e+09,'{"is":"moved","seat":3,"kind":"play","value":94,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',172,1.79852596783124017718e+09,'{"is":"moved","seat":1,"kind":"play","value":"0.0","by":"player","counter":35}');
INSERT INTO "entries" VALUES('RNHFDN',173,1.79852596784545135499e+09,'{"is":"moved","seat":2,"kind":"play","value":"0.5","by":"player","counter":31}');
INSERT INTO "entries" VALUES('RNHFDN',174,1.79852596786102604869e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":36}');
INSERT INTO "entries" VALUES('RNHFDN',175,1.79852596787907910349e+09,'{"is":"moved","seat":2,"kind":"row","value":0,"by":"player","counter":32}');
INSERT INTO "entries" VALUES('RNHFDN',176,1.79852596789196157453e+09,'{"is":"moved","seat":0,"kind":"row","value":0,"by":"player","counter":30}');
INSERT INTO "entries" VALUES('RNHFDN',177,1.79852596790387463565e+09,'{"is":"moved","seat":3,"kind":"play","value":5,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',178,1.79852596794206357e+09,'{"is":"moved","seat":0,"kind":"play","value":20,"by":"player","counter":31}');
INSERT INTO "entries" VALUES('RNHFDN',179,1.79852596795379924771e+09,'{"is":"moved","seat":1,"kind":"play","value":"0.1","by":"player","counter":37}');
INSERT INTO "entries" VALUES('RNHFDN',180,1.7985259679696757794e+09,'{"is":"moved","seat":2,"kind":"play","value":"0.7","by":"player","counter":33}');
INSERT INTO "entries" VALUES('RNHFDN',181,1.79852596798354887963e+09,'{"is":"moved","seat":1,"kind":"row","value":0,"by":"player","counter":38}');
INSERT INTO "entries" VALUES('RNHFDN',182,1.79852596799990510937e+09,'{"is":"moved","seat":2,"kind":"row","value":0,"by":"player","counter":34}');
INSERT INTO "entries" VALUES('RNHFDN',183,1.79852596801470971102e+09,'{"is":"moved","seat":3,"kind":"play","value":83,"by":"bot","counter":null}');
INSERT INTO "entries" VALUES('RNHFDN',184,1.79852596803349709512e+09,'{"is":"moved","seat":1,"kind":"play","value":24,"by":"player","counter":39}');
CREATE TABLE games (
	table_code VARCHAR(16) NOT NULL, 
	number INTEGER NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	record JSON NOT NULL, 
	PRIMARY KEY (table_code, number), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "games" VALUES('RNHFDN',1,1.79852596576414060594e+09,'{"format":1,"variant":"classic","options":{"hand_size":4,"row_length":3,"target":12},"players":["Red","Blue","Gr\u00fcn","Angus"],"deals":[{"rows":[4,50,56,78],"hands":[[18,73,98,103],[9,16,33,64],[49,58,61,84],[13,27,63,101]],"moves":[{"seat":0,"play":18},{"seat":1,"play":9},{"seat":2,"play":49},{"seat":3,"play":101},{"seat":0,"play":73},{"seat":1,"play":16},{"seat":2,"play":84},{"seat":3,"play":13},{"seat":3,"row":0},{"seat":0,"play":98},{"seat":1,"play":33},{"seat":2,"play":58},{"seat":3,"play":63},{"seat":0,"play":103},{"seat":1,"play":64},{"seat":2,"play":61},{"seat":3,"play":27},{"seat":3,"row":2}]},{"rows":[2,49,88,28],"hands":[[1,90,98,99],[35,58,93,103],[14,30,41,76],[3,4,70,84]],"moves":[{"seat":0,"play":1},{"seat":1,"play":35},{"seat":2,"play":14},{"seat":3,"play":3},{"seat":0,"row":0},{"seat":0,"play":90},{"seat":1,"play":58},{"seat":2,"play":76},{"seat":3,"play":4},{"seat":3,"row":1},{"seat":0,"play":98},{"seat":1,"play":93},{"seat":2,"play":41},{"seat":3,"play":84},{"seat":0,"play":99},{"seat":1,"play":103},{"seat":2,"play":30},{"seat":3,"play":70}]}]}');
INSERT INTO "games" VALUES('RNHFDN',2,1.79852596663288521764e+09,'{"format":1,"variant":"take-a-number","options":{"deals":1},"players":["Red","Blue","Gr\u00fcn","Angus"],"deals":[{"rows":[5,62,32],"hands":[[4,29,55,57,64,68,71,93],[3,30,38,45,59,87,92,96],[13,16,24,43,54,65,72,86],[25,37,39,51,75,77,94,100]],"moves":[{"seat":0,"play":4},{"seat":1,"play":3},{"seat":2,"play":13},{"seat":3,"play":77},{"seat":1,"row":0},{"seat":2,"keep":3},{"seat":0,"play":29},{"seat":1,"play":30},{"seat":2,"play":4},{"seat":3,"play":75},{"seat":2,"row":0},{"seat":0,"play":55},{"seat":1,"play":4},{"seat":2,"play":16},{"seat":3,"play":25},{"seat":1,"row":0},{"seat":3,"keep":4},{"seat":0,"play":57},{"seat":1,"play":38},{"seat":2,"play":24},{"seat":3,"play":51},{"seat":2,"row":0},{"seat":2,"keep":25},{"seat":3,"keep":24},{"seat":0,"play":64},{"seat":1,"play":45},{"seat":2,"play":43},{"seat":3,"play":38},{"seat":3,"row":0},{"seat":3,"keep":51},{"seat":1,"keep":38},{"seat":0,"play":68},{"seat":1,"play":43},{"seat":2,"play":54},{"seat":3,"play":57},{"seat":1,"row":0},{"seat":1,"keep":45},{"seat":0,"play":71},{"seat":1,"play":59},{"seat":2,"play":55},{"seat":3,"play":100},{"seat":2,"row":0},{"seat":2,"keep":57},{"seat":0,"keep":55},{"seat":0,"play":59},{"seat":1,"play":64},{"seat":2,"play":65},{"seat":3,"play":94},{"seat":0,"row":0},{"seat":2,"keep":59},{"seat":0,"play":93},{"seat":1,"play":87},{"seat":2,"play":64},{"seat":3,"play":43},{"seat":3,"row":0}]}]}');
CREATE TABLE member_keys (
	"key" VARCHAR(64) NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	member INTEGER NOT NULL, 
	PRIMARY KEY ("key", club), 
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "member_keys" VALUES('515a733d7320b35b2117893952f93a9400dc4d5ca8bb6972453cae4cab993a07','wW8e7q7krROnWqp6',1);
INSERT INTO "member_keys" VALUES('bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83','wW8e7q7krROnWqp6',2);
INSERT INTO "member_keys" VALUES('61a60d172f92e0ef051b89734ac015a4f4db1301507fc3fd1a0b191e155e4835','wW8e7q7krROnWqp6',3);
CREATE TABLE members (
	id INTEGER NOT NULL, 
	club VARCHAR(32) NOT NULL, 
	name VARCHAR NOT NULL, 
	merged_into INTEGER, 
	PRIMARY KEY (id), 
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,'wW8e7q7krROnWqp6','Red',NULL);
INSERT INTO "members" VALUES(2,'wW8e7q7krROnWqp6','Blue',NULL);
INSERT INTO "members" VALUES(3,'wW8e7q7krROnWqp6','Grün',NULL);
INSERT INTO "members" VALUES(4,'wW8e7q7krROnWqp6','Gold',NULL);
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
INSERT INTO "results" VALUES('RNHFDN',1,0,'wW8e7q7krROnWqp6',1.79852596576414060594e+09,'classic','Red',1,NULL,13,3,0.77,-3.583);
INSERT INTO "results" VALUES('RNHFDN',1,1,'wW8e7q7krROnWqp6',1.79852596576414060594e+09,'classic','Blue',2,NULL,5,2,2.375,-1.192);
INSERT INTO "results" VALUES('RNHFDN',1,2,'wW8e7q7krROnWqp6',1.79852596576414060594e+09,'classic','Grün',3,NULL,17,4,-2.79,-1.293);
INSERT INTO "results" VALUES('RNHFDN',1,3,'wW8e7q7krROnWqp6',1.79852596576414060594e+09,'classic','Angus',NULL,'casual',3,1,2.5995,-0.7335);
INSERT INTO "results" VALUES('RNHFDN',2,0,'wW8e7q7krROnWqp6',1.79852596663288521764e+09,'take-a-number','Red',1,NULL,0,1,18.808,-12.71);
INSERT INTO "results" VALUES('RNHFDN',2,1,'wW8e7q7krROnWqp6',1.79852596663288521764e+09,'take-a-number','Blue',2,NULL,4,3,13.213,-9.618);
INSERT INTO "results" VALUES('RNHFDN',2,2,'wW8e7q7krROnWqp6',1.79852596663288521764e+09,'take-a-number','Grün',3,NULL,5,4,12.344,-9.814);
INSERT INTO "results" VALUES('RNHFDN',2,3,'wW8e7q7krROnWqp6',1.79852596663288521764e+09,'take-a-number','Angus',NULL,'casual',3,2,2.404,0.208);
INSERT INTO "results" VALUES('pad-0123456789ab',1,0,'wW8e7q7krROnWqp6',1.79852596670956635478e+09,'classic','Red',1,NULL,70,2,NULL,NULL);
INSERT INTO "results" VALUES('pad-0123456789ab',1,1,'wW8e7q7krROnWqp6',1.79852596670956635478e+09,'classic','Gold',4,NULL,31,1,NULL,NULL);
CREATE TABLE reviews (
	table_code VARCHAR(16) NOT NULL, 
	game INTEGER NOT NULL, 
	body JSON NOT NULL, 
	PRIMARY KEY (table_code, game), 
	FOREIGN KEY(table_code) REFERENCES tables (code) ON DELETE CASCADE
);
INSERT INTO "reviews" VALUES('RNHFDN',1,'{"most_wins":false,"players":[{"name":"Red","actual":13,"expected":7.374,"luck":-1.54,"decisions":7.166,"mistakes":[{"deal":2,"turn":3,"decision":"play","move":98,"best":99,"bulls":3.403,"loss":3.323,"error":0.116,"card":null},{"deal":2,"turn":2,"decision":"play","move":90,"best":98,"bulls":1.723,"loss":2.282,"error":0.092,"card":null},{"deal":2,"turn":1,"decision":"play","move":1,"best":98,"bulls":1.093,"loss":1.553,"error":0.096,"card":null},{"deal":1,"turn":1,"decision":"play","move":18,"best":103,"bulls":0.59,"loss":1.194,"error":0.092,"card":null}],"deals":[{"expected":3.687,"dealt":0.826,"drafted":0.0,"turns":[{"bulls":0,"luck":-1.914,"decisions":0.59},{"bulls":0,"luck":-0.713,"decisions":0.0},{"bulls":3,"luck":0.781,"decisions":0.112},{"bulls":0,"luck":-0.369,"decisions":0.0}]},{"expected":3.687,"dealt":1.195,"drafted":0.0,"turns":[{"bulls":1,"luck":-0.984,"decisions":1.338},{"bulls":0,"luck":-1.559,"decisions":1.723},{"bulls":9,"luck":1.281,"decisions":3.403},{"bulls":0,"luck":-0.084,"decisions":0.0}]}]},{"name":"Blue","actual":5,"expected":7.366,"luck":-4.75,"decisions":2.384,"mistakes":[{"deal":1,"turn":2,"decision":"play","move":16,"best":64,"bulls":1.173,"loss":1.382,"error":0.055,"card":null}],"deals":[{"expected":3.683,"dealt":-1.294,"drafted":0.0,"turns":[{"bulls":0,"luck":-0.649,"decisions":0.343},{"bulls":0,"luck":-1.558,"decisions":1.173},{"bulls":0,"luck":1.043,"decisions":1.215},{"bulls":5,"luck":1.044,"decisions":0.0}]},{"expected":3.683,"dealt":0.062,"drafted":0.0,"turns":[{"bulls":0,"luck":-0.728,"decisions":0.408},{"bulls":0,"luck":0.406,"decisions":0.0},{"bulls":0,"luck":-2.812,"decisions":-0.755},{"bulls":0,"luck":-0.264,"decisions":0.0}]}]},{"name":"Gr\u00fcn","actual":17,"expected":8.834,"luck":5.58,"decisions":2.586,"mistakes":[{"deal":1,"turn":1,"decision":"play","move":49,"best":61,"bulls":0.95,"loss":1.246,"error":0.05,"card":null}],"deals":[{"expected":4.417,"dealt":0.041,"drafted":0.0,"turns":[{"bulls":3,"luck":0.378,"decisions":0.95},{"bulls":0,"luck":-1.437,"decisions":0.915},{"bulls":0,"luck":-0.454,"decisions":0.0},{"bulls":7,"luck":5.19,"decisions":0.0}]},{"expected":4.417,"dealt":-0.559,"drafted":0.0,"turns":[{"bulls":0,"luck":-0.704,"decisions":0.232},{"bulls":4,"luck":3.386,"decisions":0.489},{"bulls":3,"luck":0.382,"decisions":0.0},{"bulls":0,"luck":-0.643,"decisions":0.0}]}]},{"name":"Angus","actual":3,"expected":6.732,"luck":-5.199,"decisions":1.467,"mistakes":[{"deal":1,"turn":2,"decision":"play","move":13,"best":63,"bulls":1.086,"loss":1.203,"error":0.058,"card":null}],"deals":[{"expected":3.366,"dealt":-0.444,"drafted":0.0,"turns":[{"bulls":0,"luck":-1.547,"decisions":0.381},{"bulls":1,"luck":-0.233,"decisions":1.086},{"bulls":0,"luck":-0.977,"decisions":0.0},{"bulls":1,"luck":0.368,"decisions":0.0}]},{"expected":3.366,"dealt":-0.016,"drafted":0.0,"turns":[{"bulls":0,"luck":0.322,"decisions":0.0},{"bulls":1,"luck":-1.063,"decisions":0.0},{"bulls":0,"luck":-0.794,"decisions":0.0},{"bulls":0,"luck":-0.815,"decisions":0.0}]}]}],"chances":[{"deal":1,"turn":0,"chances":[0.1861,0.3357,0.1889,0.2893]},{"deal":1,"turn":1,"chances":[0.2286,0.3156,0.1084,0.3473]},{"deal":1,"turn":2,"chances":[0.2729,0.3431,0.1215,0.2625]},{"deal":1,"turn":3,"chances":[0.2393,0.2007,0.1556,0.4044]},{"deal":1,"turn":4,"chances":[0.3242,0.151,0.0257,0.499]},{"deal":2,"turn":0,"chances":[0.2184,0.1548,0.0211,0.6057]},{"deal":2,"turn":1,"chances":[0.2029,0.1879,0.0263,0.5829]},{"deal":2,"turn":2,"chances":[0.1312,0.1074,0.0022,0.7592]},{"deal":2,"turn":3,"chances":[0.0001,0.1646,0.0001,0.8353]},{"deal":2,"turn":4,"chances":[0.0,0.0,0.0,1.0]}],"turning_points":[{"deal":1,"turn":3,"seat":1,"before":0.3431,"after":0.2007},{"deal":2,"turn":2,"seat":3,"before":0.5829,"after":0.7592},{"deal":2,"turn":4,"seat":3,"before":0.8353,"after":1.0}]}');
INSERT INTO "reviews" VALUES('RNHFDN',2,'{"most_wins":false,"players":[{"name":"Red","actual":0,"expected":6.098,"luck":-18.808,"decisions":12.71,"mistakes":[{"deal":1,"turn":7,"decision":"keep","move":55,"best":59,"bulls":4.079,"loss":7.064,"error":0.0,"card":null},{"deal":1,"turn":4,"decision":"play","move":57,"best":93,"bulls":3.049,"loss":4.843,"error":0.304,"card":null},{"deal":1,"turn":1,"decision":"play","move":4,"best":57,"bulls":1.289,"loss":2.922,"error":0.049,"card":null},{"deal":1,"turn":8,"decision":"play","move":59,"best":93,"bulls":2.971,"loss":2.592,"error":0.213,"card":null},{"deal":1,"turn":2,"decision":"play","move":29,"best":68,"bulls":0.529,"loss":1.212,"error":0.092,"card":null}],"deals":[{"expected":6.098,"dealt":-0.512,"drafted":0.0,"turns":[{"bulls":0,"luck":-1.683,"decisions":1.289},{"bulls":0,"luck":-0.759,"decisions":0.529},{"bulls":0,"luck":0.571,"decisions":0.363},{"bulls":0,"luck":-5.705,"decisions":3.049},{"bulls":0,"luck":-0.895,"decisions":0.434},{"bulls":0,"luck":-0.88,"decisions":0.0},{"bulls":0,"luck":-0.386,"decisions":4.075},{"bulls":0,"luck":-3.194,"decisions":2.971},{"bulls":0,"luck":-5.365,"decisions":0.0}]}]},{"name":"Blue","actual":4,"expected":7.595,"luck":-13.213,"decisions":9.618,"mistakes":[{"deal":1,"turn":3,"decision":"play","move":4,"best":38,"bulls":2.074,"loss":3.967,"error":0.134,"card":null},{"deal":1,"turn":7,"decision":"play","move":59,"best":92,"bulls":2.956,"loss":3.204,"error":0.304,"card":null},{"deal":1,"turn":8,"decision":"play","move":64,"best":87,"bulls":2.067,"loss":2.698,"error":0.27,"card":null},{"deal":1,"turn":1,"decision":"play","move":3,"best":38,"bulls":1.074,"loss":2.265,"error":0.044,"card":null},{"deal":1,"turn":6,"decision":"play","move":43,"best":92,"bulls":2.031,"loss":2.121,"error":0.269,"card":null},{"deal":1,"turn":5,"decision":"keep","move":38,"best":43,"bulls":0.646,"loss":1.188,"error":0.0,"card":null}],"deals":[{"expected":7.595,"dealt":-0.037,"drafted":0.0,"turns":[{"bulls":0,"luck":-0.231,"decisions":1.074},{"bulls":0,"luck":1.367,"decisions":0.391},{"bulls":0,"luck":0.254,"decisions":2.074},{"bulls":0,"luck":-1.804,"decisions":0.0},{"bulls":0,"luck":-0.321,"decisions":0.645},{"bulls":0,"luck":-1.239,"decisions":0.178},{"bulls":0,"luck":-4.194,"decisions":2.956},{"bulls":0,"luck":-6.924,"decisions":2.067},{"bulls":4,"luck":-0.084,"decisions":0.233}]}]},{"name":"Gr\u00fcn","actual":5,"expected":7.53,"luck":-12.344,"decisions":9.814,"mistakes":[{"deal":1,"turn":4,"decision":"row","move":0,"best":2,"bulls":5.664,"loss":10.066,"error":0.0,"card":24},{"deal":1,"turn":4,"decision":"play","move":24,"best":54,"bulls":0.601,"loss":1.556,"error":0.101,"card":null},{"deal":1,"turn":3,"decision":"play","move":16,"best":72,"bulls":0.512,"loss":1.545,"error":0.176,"card":null},{"deal":1,"turn":5,"decision":"play","move":43,"best":55,"bulls":0.15,"loss":1.288,"error":0.131,"card":null},{"deal":1,"turn":6,"decision":"play","move":54,"best":55,"bulls":0.173,"loss":0.973,"error":0.034,"card":null}],"deals":[{"expected":7.53,"dealt":-0.766,"drafted":0.0,"turns":[{"bulls":0,"luck":0.557,"decisions":0.138},{"bulls":0,"luck":0.133,"decisions":0.439},{"bulls":0,"luck":-1.479,"decisions":0.512},{"bulls":0,"luck":-5.158,"decisions":6.265},{"bulls":0,"luck":-1.41,"decisions":0.15},{"bulls":0,"luck":-1.719,"decisions":0.173},{"bulls":0,"luck":0.442,"decisions":0.721},{"bulls":0,"luck":-0.538,"decisions":0.448},{"bulls":5,"luck":-2.406,"decisions":0.968}]}]},{"name":"Angus","actual":3,"expected":5.612,"luck":-2.404,"decisions":-0.208,"mistakes":[{"deal":1,"turn":9,"decision":"row","move":0,"best":2,"bulls":-2.773,"loss":2.722,"error":0.0,"card":43},{"deal":1,"turn":3,"decision":"play","move":25,"best":37,"bulls":0.468,"loss":1.132,"error":0.122,"card":null},{"deal":1,"turn":2,"decision":"play","move":75,"best":37,"bulls":0.659,"loss":0.977,"error":0.104,"card":null}],"deals":[{"expected":5.612,"dealt":0.134,"drafted":0.0,"turns":[{"bulls":0,"luck":-1.717,"decisions":0.266},{"bulls":0,"luck":-0.483,"decisions":0.659},{"bulls":0,"luck":-0.359,"decisions":0.468},{"bulls":0,"luck":0.125,"decisions":0.0},{"bulls":0,"luck":1.069,"decisions":-0.009},{"bulls":0,"luck":-1.085,"decisions":0.9},{"bulls":0,"luck":-0.646,"decisions":-0.096},{"bulls":0,"luck":-0.068,"decisions":-0.029},{"bulls":3,"luck":0.626,"decisions":-2.367}]}]}],"chances":[{"deal":1,"turn":0,"chances":[0.2941,0.193,0.2287,0.2842]},{"deal":1,"turn":1,"chances":[0.3004,0.1507,0.1845,0.3643]},{"deal":1,"turn":2,"chances":[0.3355,0.115,0.1783,0.3712]},{"deal":1,"turn":3,"chances":[0.2974,0.0808,0.236,0.3858]},{"deal":1,"turn":4,"chances":[0.4341,0.0915,0.1548,0.3196]},{"deal":1,"turn":5,"chances":[0.4696,0.0831,0.1968,0.2505]},{"deal":1,"turn":6,"chances":[0.4873,0.0787,0.2222,0.2117]},{"deal":1,"turn":7,"chances":[0.2853,0.1465,0.2334,0.3349]},{"deal":1,"turn":8,"chances":[0.2288,0.3286,0.177,0.2656]},{"deal":1,"turn":9,"chances":[1.0,0.0,0.0,0.0]}],"turning_points":[{"deal":1,"turn":7,"seat":0,"before":0.4873,"after":0.2853},{"deal":1,"turn":8,"seat":1,"before":0.1465,"after":0.3286},{"deal":1,"turn":9,"seat":0,"before":0.2288,"after":1.0}]}');
CREATE TABLE servers (
	id BIGINT NOT NULL, 
	present JSON NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	code VARCHAR(16) NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "tables" VALUES('RNHFDN');
INSERT INTO "tables" VALUES('pad-0123456789ab');
CREATE INDEX ix_club_tables_club ON club_tables (club);
CREATE INDEX ix_members_club ON members (club);
CREATE INDEX ix_member_keys_club ON member_keys (club);
CREATE INDEX ix_results_club ON results (club);
COMMIT;
