### German, model-translated from en.ftl.
###
### The reader is “du”. Standard spelling with ß and „…“, in words that Germany, Austria and Switzerland share.
### People get neutral words where these are natural (Turnierleitung, Teilnehmende), with no gender star.
### The other side is “der Gegner”. A row of the board is always “Zeile”, and “Reihe” is only the winning line.
### A line of pasted text is “Textzeile”, to keep it apart from a row.
### Long words in narrow buttons hold a soft hyphen (U+00AD).
###
###   Four in a Row  = Vier in einer Reihe
###   Fourline       = Fourline
###   disc           = Stein
###   hole           = Feld
###   column, row    = Spalte, Zeile
###   line           = Reihe
###   move           = Zug
###   draw           = Remis
###   threat         = Drohung
###   block          = blocken
###   AI             = KI (Leicht, Normal, Schwer, Meister)
###   bot            = Bot
###   solver         = Solver
###   review         = Auswertung
###   coach          = Coach
###   ranked, rating = gewertet, Wertung
###   workshop       = Werkstatt
###   event          = Turnier
###   organiser      = Turnierleitung
###   entrants       = Teilnehmende
###   match          = Duell
###   bye            = Freilos
###   hand in        = abgeben
###   game           = Partie
###   random match   = Zufallspartie
###   board          = Brett
###   position       = Stellung
###   puzzle         = Rätsel
###   leaderboard    = Rangliste
###   bot ladder     = Bot-Liga
###   Run            = Start

## This language

language-name = Deutsch
language-menu = Sprache

## Guests' names: every animal is masculine, and every adjective agrees

guest-name = { $adjective } { $animal }
guest-adjectives =
    Cleverer, Cooler, Eifriger, Fairer, Findiger, Fitter, Fleißiger, Flinker, Froher, Fröhlicher,
    Geduldiger, Gelassener, Geschickter, Heiterer, Kluger, Kühner, Lustiger, Munterer, Mutiger, Netter,
    Pfiffiger, Ruhiger, Sanfter, Schlauer, Schneller, Starker, Tapferer, Treuer, Weiser, Witziger
guest-animals =
    Adler, Biber, Bison, Dachs, Delfin, Eisbär, Elch, Falke, Flamingo, Fuchs, Gecko, Gepard, Hamster,
    Igel, Jaguar, Koala, Kolibri, Kranich, Leopard, Löwe, Luchs, Otter, Panda, Panther, Pelikan, Pinguin,
    Puma, Seehund, Tiger, Tukan, Waschbär, Wombat

## What search engines and previews of links say of each public page

description-rules = Die Regeln von Vier in einer Reihe, mit Bildern: wie man zieht, gewinnt oder remis spielt und wie man die KI schlägt.
description-strategy = So gewinnst du Vier in einer Reihe: die mittlere Spalte, Doppeldrohungen, gerade und ungerade Zeilen. Mit Brettern zum Ausprobieren.
description-puzzles = Jeden Tag ein neues Rätsel zu Vier in einer Reihe, und viele weitere auf deinem Niveau. Finde den Gewinnzug.
description-review = Füge eine Partie Vier in einer Reihe ein und sieh, mit welchem Zug sie verloren ging, warum, und was besser gewesen wäre.
description-watch = Schau live zu, wie Menschen und Bots Vier in einer Reihe spielen.
description-leaderboard = Die Besten in Vier in einer Reihe auf dieser Website, geordnet nach ihrer Wertung.
description-bots = Spiele Vier in einer Reihe gegen Programme, die andere geschrieben haben, und sieh, welches am stärksten ist.
description-workshop = Schreibe Schritt für Schritt einen Python-Bot für Vier in einer Reihe, direkt im Browser und ohne Installation.
description-events = Veranstalte ein Turnier in Vier in einer Reihe für Klasse oder Verein. Alle machen per Code mit, ganz ohne Konto.
description-join = Gib den Turniercode ein und mach bei einem Turnier in Vier in einer Reihe mit.
description-privacy = Was diese Website über dich speichert, wer es sehen kann und wie du es herunterlädst oder löschst.

## Errors

error-too-slow = Die Anfrage kam nicht rechtzeitig an. Prüfe deine Verbindung und versuch es noch einmal.
error-too-large = Das ist zu lang zum Senden.
error-wrong-method = Die Seite war noch nicht fertig geladen. Geh zurück und versuch es noch einmal.
error-malformed = Die Website konnte das nicht lesen. Falls du einem Link gefolgt bist, prüfe, ob er ganz kopiert wurde.
error-cross-site = Die Anfrage kam offenbar von einer anderen Website und wurde deshalb abgelehnt. Wenn das öfter passiert, melde es dem Team dieser Website: Vielleicht muss ihre öffentliche Adresse eingestellt werden.
error-busy = Der Server ist ausgelastet. Versuch es gleich noch einmal.
error-unavailable = Der Server kann gerade nichts laden oder speichern. Versuch es gleich noch einmal.
error-signed-out = Du wurdest abgemeldet, deshalb wurde das nicht ausgeführt.
error-player-changed = Jemand hat sich in einem anderen Tab an- oder abgemeldet, deshalb wurde das nicht ausgeführt.
error-account-required = Dafür brauchst du ein Konto. Melde dich zuerst an.
error-not-your-bot = Das geht nur bei deinen eigenen Bots.
error-name-has-controls = Ein Name darf keine Steuerzeichen enthalten.
error-name-has-too-many-marks = Ein Name darf nicht so viele Akzente auf einem Zeichen stapeln.
error-name-invisible = Ein Name braucht mindestens ein sichtbares Zeichen.
error-name-reserved = Diesen Namen könnte man mit einem verwechseln, den die Website selbst nutzt. Wähle einen anderen.
error-name-taken = Dieser oder ein ganz ähnlicher Name ist schon vergeben. Wähle einen anderen.
error-wrong-password = Der Name oder das Passwort ist falsch.
error-wrong-current-password = Das ist nicht dein aktuelles Passwort.
error-passwords-off = Auf dieser Website kann man kein Konto mit Passwort erstellen.
error-banned = Dieses Konto wurde gesperrt.
error-sign-in-expired = Diese Anmeldung ist abgelaufen oder wurde in einem anderen Browser begonnen. Fang noch einmal an.
error-no-order-of-moves = Ein Brett zeigt nicht die Reihenfolge der Züge, also gibt es keine Partie zum Auswerten. Füge die Züge ein oder lade die Stellung auf dem Analysebrett.
error-no-moves = Es gibt keine Züge zum Auswerten.
error-start-is-over = Mit diesen Zügen ist die Partie schon zu Ende.
error-other-queue = Du wartest inzwischen in einem anderen Tab in der anderen Warteschlange.
error-in-random-match = Du hast schon eine Zufallspartie, die auf deinen ersten Zug wartet.
error-link-required = Für gewertete Partien brauchst du hier eine verknüpfte Anmeldung. Verknüpfe sie in den Einstellungen.
error-not-a-player = Bei dieser Partie schaust du nur zu.
error-stale = In der Partie hat sich inzwischen etwas geändert.
error-not-started = Die Partie hat noch nicht begonnen: Der andere Platz ist noch frei.
error-already-started = Dein Gegner ist jetzt da, also geht die Partie weiter.
error-game-over = Die Partie ist zu Ende.
error-not-finished = Die Partie ist noch nicht zu Ende.
error-not-your-turn = Du bist nicht dran.
error-seat-taken = Beide Plätze sind besetzt. Du kannst zuschauen.
error-own-invite = Das ist deine eigene Einladung. Schick den Link an jemand anderen.
error-no-offers-left = Du hast in dieser Partie alle Remisangebote verbraucht.
error-offer-pending = Dein Remisangebot wartet noch auf Antwort.
error-no-offer = Es gibt kein offenes Remisangebot.
error-nothing-to-undo = Es gibt keinen Zug, den du zurücknehmen kannst.
error-opponent-gone = Dein Gegner hat diese Website verlassen.
error-in-online-game = Du spielst gerade eine Online-Partie. Danach kann dir der Solver wieder helfen.
error-unsupported-shape = Die Website zeigt nur Rechtecke und das Achteck.
error-unreachable-position = Es wurde keine Zugfolge gefunden, die zu dieser Stellung führt.
error-no-such-game = Diese Partie gibt es nicht. Prüfe, ob der ganze Link kopiert wurde.
error-no-such-player = Dieses Profil gibt es nicht.
error-no-such-puzzle = Dieses Rätsel gibt es nicht. Prüfe, ob der ganze Link kopiert wurde.
error-no-such-page = Diese Seite gibt es nicht. Prüfe, ob der ganze Link kopiert wurde.
error-try-again =
    { $seconds ->
        [one] Versuch es in { $seconds } Sekunde noch einmal.
       *[other] Versuch es in { $seconds } Sekunden noch einmal.
    }
error-too-fast = Das war zu viel auf einmal. { error-try-again }
error-too-many-passwords = Das Passwort war zu oft falsch. { error-try-again }
error-name-too-long = Ein Name darf höchstens { $most } Zeichen haben.
error-bad-password = Ein Passwort muss { $least } bis { $most } Zeichen haben.
error-sign-in-refused = Die Antwort von { $name } war nicht vertrauenswürdig, deshalb bist du nicht angemeldet.
error-provider-failed = { $name } hat einen Fehler gemeldet, deshalb bist du nicht angemeldet. Wenn das wieder passiert, melde es dem Team dieser Website: Die Ursache steht in ihrem Protokoll.
error-provider-down = { $name } ist gerade nicht erreichbar. Du kannst trotzdem als Gast spielen.
error-already-linked = Diese Anmeldung gehört schon zum Konto { $name }. Es lässt sich nicht mit diesem zusammenlegen, weil es zu viel Eigenes hat, etwa eine Wertung oder Bots. So wird die Anmeldung frei: Melde dich ab, melde dich als { $name } an und lösche jenes Konto in den Einstellungen. Kehre dann zu diesem Konto zurück und verknüpfe sie erneut.
error-in-ranked-game = { $name } spielt schon eine gewertete Partie. Die muss erst zu Ende sein.
error-column-full = Spalte { $column } ist voll.
error-too-many-bots =
    { $most ->
        [1] Ein Konto kann nur { $most } Bot haben. Lösche ihn zuerst.
       *[other] Ein Konto kann nur { $most } Bots haben. Lösche zuerst einen.
    }
error-too-many-workshop-bots =
    { $most ->
        [1] Du kannst in der Werkstatt nur { $most } Bot haben. Lösche ihn zuerst.
       *[other] Du kannst in der Werkstatt nur { $most } Bots haben. Lösche zuerst einen.
    }
error-code-too-long = Das ist zu lang: Der Code eines Bots darf höchstens { $kilobytes } KB groß sein.
error-bot-offline = { $name } ist offline oder beschäftigt.
error-wrong-board = { $name } spielt nur auf diesem Brett: { $board }.
error-bad-board = Das ist kein Brett. Schreibe zum Beispiel 7x6, oder 10x8:5 für fünf in einer Reihe.
error-bad-board-size = Breite und Höhe müssen zwischen 4 und 12 liegen, und Breite × (Höhe + 1) darf höchstens 128 sein.
error-bad-line-length = Eine Reihe muss 3 bis 6 Steine lang sein.
error-not-a-column = „{ $text }“ ist keine Spalte. Die Spalten heißen 1 bis 9, dann a bis c.
error-mixed-moves = „{ $text }“ ist kein einzelner Zug. Schreibe alle Züge am Stück, wie 4453, oder alle getrennt, wie 4 4 5 3.
error-too-many-moves = Das sind mehr Züge, als irgendein Brett Felder hat.
error-move-off-the-board = Zug { $number } geht in eine Spalte, die es auf diesem Brett nicht gibt.
error-move-in-full-column = Zug { $number } geht in eine volle Spalte.
error-move-after-the-end = Zug { $number } kommt nach dem Ende der Partie.
error-unexpected = Das hat nicht geklappt ({ $code }). Lade die Seite neu und versuch es noch einmal.
error-no-such-event = Dieses Turnier gibt es nicht. Vielleicht wurde es gelöscht oder ist abgelaufen.
error-no-such-entrant = Diese Person oder dieser Bot ist nicht mehr im Turnier.
error-bad-number = Wähle eine Zahl von { $least } bis { $most }.
error-wrong-code = Kein Turnier hat diesen Code. Prüfe ihn und versuch es noch einmal.
error-too-many-codes =
    Zu viele falsche Codes. Versuch es in { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    } noch einmal.
error-wrong-key = Dieser Link für die Turnierleitung ist falsch oder wurde ersetzt. Bitte um einen neuen.
error-not-an-organiser = Das kann nur die Turnierleitung.
error-not-your-entrant = Das kann nur die Person selbst oder die Turnierleitung.
error-event-full = Dieses Turnier ist voll. Es hat { $most } Plätze.
error-too-many-organisers = Die Turnierleitung hat schon { $most } Mitglieder.
error-event-closed = Die Turnierleitung nimmt niemanden mehr auf.
error-event-started = Das Turnier hat begonnen, jetzt kann niemand mehr dazukommen. Du kannst aber zuschauen.
error-event-over = Dieses Turnier ist zu Ende.
error-games-running = In dieser Runde laufen noch Partien.
error-stale-round = Diese Runde hat schon begonnen.
error-too-few-entrants = Für eine Runde sind zu wenige Teilnehmende da.
error-no-pairing-left = Nicht alle Anwesenden können einen neuen Gegner bekommen. Warte, bis andere zurück sind, oder beende das Turnier.
error-result-fixed = Im K.-o.-System lässt sich ein Ergebnis nicht mehr ändern, sobald die nächste Runde begonnen hat.
error-source-locked = Die Turnierleitung hat den Code gesperrt. Er lässt sich nicht ersetzen.
error-source-in-use = Die Runde läuft gerade. Gib den neuen Code danach ab.
event-you-were-removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.

## Why a pasted position is refused

error-no-position = Darin wurde keine Stellung gefunden. Füge Züge, einen Link, einen Gamestate oder ein Raster ein.
error-position-too-long = Das ist zu lang für eine Stellung.
error-several-positions = In Textzeile { $line } beginnt eine zweite Stellung. Füge immer nur eine ein.
error-other-board = Diese Stellung gehört zum Brett { $found }, aber die Adresse verlangt { $board }.
error-column-zero = Es gibt keine Spalte 0. Wenn diese Spalten ab 0 zählen, wähle „{ analysis-zero-based }“ unter dem Eingabefeld der Analyse oder Auswertung.
error-letter-on-wide-board = „{ $text }“ ist hier keine Spalte. Auf einem so breiten Brett stehen a bis c für 10 bis 12. Schreibe also Zahlen oder Felder wie d1.
error-mixed-styles = Bei „{ $text }“ sind Zahlen, Buchstaben oder Felder gemischt. Schreibe alle Züge auf dieselbe Art.
error-wrong-row = Zug { $number } lautet „{ $text }“, aber der Stein landet in Zeile { $row } von unten.
error-numbering = Bei „{ $text }“ stimmt die Nummerierung nicht. Nummeriere jeden Zug oder jedes Zugpaar, wie in 1. 4 4 2. 5 3.
error-link-without-moves = Dieser Link enthält keine Stellung. Darin muss moves= oder pos= stehen.
error-conflicting-moves = Dieser Link nennt in moves= und pos= verschiedene Züge. Behalte nur eines davon.
error-unexpected-character = „{ $text }“ passt nicht in Textzeile { $line }, Zeichen { $character }.
error-unclosed = Eine Klammer oder ein Anführungszeichen wird nie geschlossen. Prüfe, ob alles kopiert wurde.
error-too-deep = Da stecken zu viele Klammern ineinander.
error-bad-field = „{ $key }“ darf nicht { $text } sein.
error-cell-count = Die Zahl der Felder ({ $count }) passt nicht zum Brett { $board }. Wähle zuerst das richtige Brett.
error-uci-cells = Eine UCI-Zeile muss mit 42 Feldern beginnen, jedes davon x, o oder b.
error-wrong-mark = Den Steinen nach ist nicht die Seite am Zug, die „mark“ nennt.
error-episode-step = Schritt { $step } der Episode folgt nicht mit einem Zug aus dem vorigen.
error-too-few-rows = Ein Raster braucht mindestens vier Zeilen, die direkt untereinander stehen.
error-ragged-grid = Zeile { $row } von oben ist nicht so lang wie die erste. Markiere jedes leere Feld, etwa mit einem Punkt.
error-ragged-rows = Zeile { $row } von oben ist nicht so lang wie die erste.
error-unclear-edges = Es ist unklar, ob die Leerzeichen links und rechts im Raster Spalten sind. Wähle zuerst das richtige Brett.
error-unknown-symbol = „{ $text }“ in Spalte { $column }, Zeile { $row } ist weder ein leeres Feld noch eine der zwei Sorten Steine. Nimm Punkt, X und O oder 0, 1 und 2.
error-floating-disc = Der Stein in Spalte { $column }, Zeile { $row } schwebt über einem leeren Feld. Die oberste Zeile kommt zuerst.
error-disc-counts = Bei den Steinen steht es { $more } zu { $fewer }, aber in einer Partie hat eine Seite höchstens einen mehr.
error-played-on = Es wurde noch ein Stein gespielt, obwohl die Reihe durch Spalte { $column }, Zeile { $row } die Partie schon beendet hatte.
error-wrong-mover = Laut Beschriftung ist „{ $text }“ am Zug, aber diese Seite hat mehr Steine.
error-unclear-turn = Beide Seiten könnten am Zug sein. Schreibe X für die Seite, die angefangen hat, und O für die andere.
error-gamestate-not-mover = „IsMover“ ist false. Füge einen Gamestate ein, in dem der Bot am Zug ist.
error-gamestate-not-rows = Das Brett muss eine Liste von Zeilen sein und jede Zeile eine Liste von Feldern.
error-gamestate-cell = { $place } darf nicht { $text } sein. Nimm -2 für kein Feld, -1 für ein leeres und 1 und 0 für die Steine.
error-gamestate-floating = Der Stein bei { $place } schwebt über einem leeren Feld. Die oberste Zeile kommt zuerst.
error-gamestate-counts = Die Seite am Zug (1) hat { $own } und ihr Gegner (0) hat { $opponent }. Der Gegner muss aber gleich viele Steine haben oder einen mehr.
error-gamestate-won = Die Partie ist schon gewonnen, mit der Reihe durch { $place }.

## The page that shows an error

failure-heading = Das hat nicht geklappt
failure-missing = Hier ist nichts
failure-sign-in-again = Neu anmelden
failure-go-back = Zurück
link-start-game = Partie starten

## Colours, boards and players

colour-name =
    { $colour ->
        [red] Rot
       *[yellow] Gelb
    }
colour-other =
    { $other ->
        [red] Rot
       *[yellow] Gelb
    }
in-moves =
    { $moves ->
        [one] in { $moves } Zug
       *[other] in { $moves } Zügen
    }
board-grid =
    { $grid ->
        [octagon] Achteck
       *[rectangle] { $width } × { $height }
    }
board-name =
    { $line ->
        [3] { board-grid }, Dreierreihe
        [5] { board-grid }, Fünferreihe
        [6] { board-grid }, Sechserreihe
       *[4] { board-grid }
    }
board-line-length =
    { $line ->
        [3] Drei in einer Reihe reichen zum Sieg
        [5] Zum Sieg brauchst du fünf in einer Reihe, nicht vier
       *[6] Zum Sieg brauchst du sechs in einer Reihe, nicht vier
    }
board-label = Brett
level-name =
    { $level ->
        [easy] Leicht
        [normal] Normal
        [hard] Schwer
       *[master] Meister
    }
player-ai = KI ({ level-name })
player-deleted = Gelöschtes Profil
player-bot = Bot

## What surrounds every page

menu-play = Spielen
menu-new-game = Neue Partie
menu-watch = Zuschauen
menu-learn = Lernen
menu-rules = Regeln
menu-strategy = Strategie
menu-puzzles = Rätsel
menu-analysis = Analyse
menu-review = Auswertung
menu-compete = Wettkampf
menu-leaderboard = Rangliste
menu-bot-ladder = Bot-Liga
menu-bots = Bots
menu-play-a-bot = Gegen Bots
menu-write-a-bot = Bot schreiben
menu-join = Turnier beitreten
menu-events = Turniere
site-preview-title = Fourline: Vier in einer Reihe spielen
site-preview = Spiele Vier in einer Reihe gegen Freunde oder die KI. Kostenlos, ohne Konto und ohne Installation.
site-skip = Zum Inhalt springen
site-mute = Ton aus
site-dark = Dunkles Design
menu-button = Menü
site-needs-scripts = Fourline braucht JavaScript, damit du Bretter sehen und spielen kannst.
site-too-old = Dieser Browser ist zu alt. Fourline braucht mindestens iOS 15, Chrome 100 oder Firefox 115.
menu-label = Website
menu-profile = Dein Profil: { $name }
settings-title = Einstellungen
account-sign-in = Anmelden

## Rules

rules-title = So spielt man Vier in einer Reihe
rules-lead = Ihr spielt zu zweit und werft abwechselnd einen Stein in eine Spalte. Wer zuerst vier eigene Steine in einer Reihe hat, gewinnt.
rules-turn-heading = Ein Zug
rules-turn = Das Brett hat sieben Spalten und sechs Zeilen. <strong>Rot</strong> (mit einem Ring) fängt an, dann zieht <strong>Gelb</strong> (mit einer Raute). Tippe auf eine Spalte, und dein Stein fällt auf ihr unterstes leeres Feld. Du darfst weder aussetzen noch in eine volle Spalte spielen. Ein Stein bleibt, wo er gelandet ist.
rules-numbering = Spalten zählt man von links, Zeilen von unten. Ihr seht beide dasselbe Brett. Ein Punkt markiert den letzten Zug.
rules-winning-heading = Gewinnen
rules-winning = Du gewinnst, sobald du eine lückenlose Reihe aus vier oder mehr Steinen hast: waagerecht, senkrecht oder diagonal.
rules-draws-heading = Remis (unentschieden)
rules-draws = Sind alle Felder voll und niemand hat eine Reihe, endet die Partie remis. Auch eine Reihe mit dem allerletzten Stein gewinnt noch.
rules-draw-offers = Online könnt ihr euch auch auf ein Remis einigen. Jede Seite darf es dreimal pro Partie anbieten. Das Angebot verfällt, wenn die andere Seite ablehnt oder zieht. Die KI spielt immer weiter.
rules-clocks-heading = Bedenkzeit
rules-clocks = Gegen die KI und zu zweit am selben Gerät spielst du ohne Uhr und darfst Züge zurücknehmen. Online <strong>hat jeder Zug seine eigene Bedenkzeit</strong>: 30 Sekunden, oder je nach Einladung 5 Sekunden bis 10 Minuten. Übrige Zeit verfällt. Läuft deine Zeit ab, verlierst du.
rules-clock-start = Die Uhr startet, sobald die zweite Person beitritt. Hast du eingeladen und die Seite verlassen, um den Link zu verschicken, wartet die Uhr, bis du zurück bist. Das gilt auch, wenn du um eine Revanche gebeten hast. Die andere Person darf so eine Partie verlassen, und niemand verliert.
rules-resigning-heading = Aufgeben und Revanche
rules-resigning = Du darfst jederzeit aufgeben. Spielt ihr am selben Gerät, gibt die Seite auf, die am Zug ist. Nach der Partie können beide um eine Revanche bitten: Brett und Bedenkzeit bleiben gleich, die Farben werden getauscht.
rules-matches-heading = Zufallspartien und gewertete Partien
rules-random = Bei einer <em>Zufallspartie</em> spielst du gegen jemanden, der gerade wartet. <strong>Kommt in 10 Sekunden niemand, springt eine KI ein.</strong> Sie ist immer als KI gekennzeichnet. Du kannst auch nur auf Menschen warten.
rules-ranked = Für <em>Gewertet</em> brauchst du ein Konto, und hier spielt nie eine KI. Du bekommst einen Gegner mit ähnlicher Wertung. Je länger du wartest, desto größer darf der Abstand sein. Gewertet wird nach Elo: Alle starten mit 1200, und pro Partie wandern höchstens 32 Punkte von der Verlierer- zur Siegerseite. Ein Remis zählt halb. Wer aufgibt oder die Zeit überschreitet, verliert. Zwischen denselben zwei Konten werden pro Tag nur 20 Partien gewertet.
rules-watching = Bei diesen Partien können alle <a href="/watch">zuschauen</a>, und sie stehen in deinem Profil. Alle anderen Partien findet man nur über ihren Link.
rules-boards-heading = Andere Bretter
rules-boards = Auf manchen brauchst du fünf oder sechs in einer Reihe. Die übrigen Regeln bleiben gleich. Wähle eines auf der Startseite:
rules-questions-heading = Fragen
rules-cost-question = Was kostet das?
rules-cost = Nichts. Werbung gibt es auch keine.
rules-sign-up-question = Brauche ich ein Konto?
rules-sign-up = Nein. Du spielst als Gast und kannst deinen Namen in den <a href="/settings">Einstellungen</a> ändern. Dieser Browser merkt sich deine Partien. Ein Konto brauchst du nur für gewertete Partien. Wenn du dich anmeldest, behältst du die Partien, die du als Gast gespielt hast.
rules-phone-question = Geht das auch auf dem Handy?
rules-phone = Ja: auf Handy, Tablet oder Computer, ohne Installation. Du brauchst mindestens iOS 15, Chrome 100 oder Firefox 115.
rules-two-people-question = Wie spielt man zu zweit?
rules-two-people = Seid ihr zusammen, wähle <em>Ein Gerät</em>. Sonst wähle <em>Mit Freunden</em> und verschicke den Link oder zeige den QR-Code. Wer zuerst auf <em>Mitspielen</em> tippt, bekommt den Platz, alle weiteren schauen zu. Eine ungenutzte Einladung gilt einen Tag lang.
rules-connection-question = Was, wenn meine Verbindung abbricht?
rules-connection = Die Seite verbindet sich von selbst neu, und dein Gegner sieht, dass du weg bist. Deine Uhr läuft weiter, also komm rechtzeitig zurück, egal in welchem Tab. Liegt es am Server, geht kein Zug verloren, und du bekommst wieder die volle Zeit.
rules-keyboard-question = Kann ich ohne Maus oder mit einem Screenreader spielen?
rules-keyboard = Ja. Drücke die Nummer einer Spalte, um dort zu spielen (<kbd>A</kbd> bis <kbd>C</kbd> für die Spalten 10 bis 12). Oder geh mit <kbd>←</kbd> <kbd>→</kbd> am Brett entlang und drücke <kbd>Enter</kbd>. Jeder Zug wird vorgelesen, und du kannst das Brett als Tabelle erkunden. Nach der Partie gehst du sie mit den Pfeiltasten durch.
rules-ai-question = Wie schlage ich die KI?
rules-ai-advice = Beginne in der mittleren Spalte: Durch keine andere laufen so viele Reihen. Prüfe vor jedem Zug, ob dein Gegner gewinnen könnte, und spiele nie direkt unter ein Feld, das ihm den Sieg bringt. Versuche dann, zwei Drohungen auf einmal aufzustellen: Nur eine lässt sich blocken. Auf der <a href="/strategy">Strategieseite</a> findest du mehr, mit Brettern zum Ausprobieren.
rules-ai-levels = <em>Leicht</em> vergisst manchmal zu blocken. <em>Normal</em> nie, sieht aber nur wenige Züge voraus. <em>Schwer</em> sieht viel weiter, ist aber mit beiden Farben zu schlagen, wenn du gut aufpasst. <em>Meister</em> spielt auf 7 × 6 perfekt: Um zu gewinnen, musst du anfangen, den ersten Stein in die Mitte werfen und fehlerfrei spielen.
rules-figure-across = Waagerecht
rules-figure-up = Senkrecht
rules-figure-diagonally = Diagonal
rules-figure-full = Ein volles Brett ohne Reihe
rules-figure-octagon = Das Achteck: Die äußeren Spalten sind kürzer und beginnen weiter oben
rules-figure-five = Fünf in einer Reihe auf 9 × 7
rules-figure-two-threats = Rot gewinnt im nächsten Zug in Spalte 2 oder Spalte 6

## Privacy

privacy-title = Datenschutz
privacy-lead = Diese Website speichert nur, was sie für deine Partien braucht. Es gibt keine Werbung und keine Tracker.
privacy-stored-heading = Was gespeichert wird
privacy-stored-guest = Nichts über dich, bis du spielst oder deinen Namen änderst. Danach: eine zufällige Kennung, dein Name hier, deine Partien, die Rätsel, die du versucht hast, dein Code aus der Werkstatt und die Turniere, die du veranstaltest oder bei denen du mitmachst, samt dem Namen und dem Code, mit denen du dort antrittst.
privacy-stored-account = Mit einem Konto: deine Wertung, ihr Verlauf und deine Bots.
privacy-stored-password = Mit einem Passwort: ein Hashwert davon, aus dem es sich nicht zurücklesen lässt. Nach einem falschen Passwort bleibt ein Hashwert der Netzwerkadresse, von der es kam, ein paar Minuten gespeichert. Das bremst das Raten.
privacy-stored-provider = Bei einer Anmeldung über Google oder einen anderen Anbieter: nur die Nummer, unter der dich der Anbieter kennt. Dein echter Name und deine E-Mail-Adresse werden nie gespeichert oder angezeigt.
privacy-stored-browser = In deinem Browser: ein Cookie, damit du angemeldet bleibst, ein weiteres während der Anmeldung, eines für deine Sprache, deine Auswahl bei Design, Ton und Spiel sowie Änderungen an deinem Code, bis der Server sie hat.
privacy-who-heading = Wer es sehen kann
privacy-who = Alle können deinen Namen, deine Wertung sowie deine Zufallspartien, gewerteten Partien und Bot-Partien sehen. Deine anderen Partien sieht nur, wer ihren Link hat. Deinen Code sieht außer dir nur die Leitung eines Turniers, bei dem du ihn abgibst. Wer den Link zu einem Turnier hat, sieht die Namen, Ergebnisse und Partien darin und kann herausfinden, wie die Teilnehmenden auf dieser Website heißen. Wer diese Website betreibt, kann ihre Datenbank lesen und Sicherungskopien davon aufbewahren. An andere wird nichts gesendet.
privacy-how-long-heading = Wie lange
privacy-how-long = Ein Gast wird gelöscht, wenn die Website 90 Tage in Betrieb war, ohne dass er sie besucht hat. Ein Konto bleibt, bis du es löschst. Ein Turnier wird samt dem abgegebenen Code 30 Tage nach der letzten Änderung gelöscht. Deine Gegner behalten ihre Partien mit dir. Der Name eines abgelaufenen Gastes bleibt darin stehen.
privacy-choices-heading = Was du tun kannst
privacy-choices = In den <a href="/settings">Einstellungen</a> kannst du alles, was über dich gespeichert ist, herunterladen oder löschen. Beim Löschen wird dein Name auch aus den Partien deiner Gegner entfernt.

## Strategy

strategy-title = So gewinnst du Vier in einer Reihe
strategy-lead = Ein paar Ideen entscheiden die meisten Partien. Probiere jede auf ihrem Brett aus: Der Solver, unser Rechenprogramm, beurteilt deinen Zug, und Meister antwortet.
strategy-threat = Eine <strong>Drohung</strong> ist ein leeres Feld, das eine Reihe vollenden würde. Die unterste Zeile ist Zeile 1.
strategy-middle-heading = Besetze die Mitte
strategy-middle = Von den 69 Reihen auf dem Brett laufen 51 durch die mittlere Spalte und nur 15 durch eine Randspalte. Jede waagerechte oder diagonale Reihe braucht einen Stein in Spalte 4. Beginne dort und bleib so lange wie möglich in den drei mittleren Spalten.
strategy-threes-heading = Blocke Dreier, bevor sie entstehen
strategy-threes-open = Ein Dreier in der untersten Zeile, der an beiden Enden offen ist, lässt sich nicht aufhalten. Hat dein Gegner dort zwei Steine mit Platz auf beiden Seiten, dann blocke sofort eine Seite.
strategy-threes-hanging = Ein Dreier kann auch in der Luft hängen. Er ist harmlos, solange das Feld unter seinem Ende leer ist, und gewinnt, sobald dort ein Stein landen kann. Schau vor jedem Zug, wo in jeder Spalte der nächste Stein landen würde.
strategy-under-heading = Spiele nie unter eine Drohung
strategy-under = Dein Stein macht die Spalte um eins höher. Ist das Feld darüber eine Drohung deines Gegners, setzt er obendrauf und gewinnt. Auch unter deine eigene Drohung zu spielen ist Verschwendung: Er blockt sie dann einfach.
strategy-two-threats-heading = Stelle zwei Drohungen auf einmal auf
strategy-two-threats = Eine Drohung lässt sich blocken. Zwei nicht. Hinter fast jedem schnellen Sieg steckt ein Zug, der zwei aufstellt.
strategy-seven-heading = Die magische 7
strategy-seven = Baue einen waagerechten und einen diagonalen Dreier, die sich in einer Ecke treffen wie bei einer 7. Ihre Gewinnfelder liegen direkt übereinander: Wer das untere blockt, öffnet das obere.
strategy-parity-heading = Gerade und ungerade Zeilen
strategy-parity = Wenn beide gut aufpassen, füllt sich das Brett, und wer keinen sicheren Zug mehr hat, verliert. In jede Spalte passen sechs Steine. Füllt sich die letzte, bekommt Rot darin also die ungeraden Zeilen und Gelb die geraden. Deshalb gilt: <strong>Eine Drohung in Zeile 3 oder 5 ist gut für Rot, eine in Zeile 2, 4 oder 6 gut für Gelb.</strong> In derselben Spalte zählt meist die untere Drohung.
strategy-odd = Hier liegt die ungerade Drohung von Rot unter der geraden von Gelb.
strategy-even = Und hier liegt die gerade Drohung von Gelb unter der ungeraden von Rot.
strategy-solved-heading = Was „gelöst“ bedeutet
strategy-solved = 1988 bewiesen James D. Allen und Victor Allis unabhängig voneinander, wie die Partie bei perfektem Spiel ausgeht. Mit dem ersten Stein in Spalte 4 gewinnt Rot. Mit Spalte 3 oder 5 wird es remis, mit jeder anderen verliert Rot. Der Sieg kann bis zum 41. Stein dauern, und ein einziger Fehler kann ihn kosten. Für Menschen bleibt das Spiel also schwer.
strategy-solved-here = Es bedeutet aber, dass diese Website nie raten muss. Meister spielt auf dem Standardbrett perfekt, eine Auswertung beweist, wo eine Partie gekippt ist, und das <a href="/analysis">Analysebrett</a> zeigt für jede Spalte das wahre Ergebnis.
strategy-others-heading = Weder Gomoku noch Tic-Tac-Toe
strategy-others = Den Unterschied macht die Schwerkraft. Du kannst nicht setzen, wo du willst. Deshalb kann eine Drohung viele Züge lang warten, und du kannst verlieren, nur weil du ziehen musst.
strategy-four-in-a-row = Vier in einer Reihe
strategy-gomoku = Gomoku
strategy-tic-tac-toe = Tic-Tac-Toe
strategy-board = Brett
strategy-board-four = 7 × 6, stehend
strategy-board-gomoku = 15 × 15, liegend
strategy-board-tic-tac-toe = 3 × 3, liegend
strategy-move = Ein Zug
strategy-move-four = Fällt in eine Spalte
strategy-move-gomoku = Jeder freie Punkt
strategy-move-tic-tac-toe = Jedes freie Feld
strategy-goal = Zum Sieg
strategy-goal-four = Vier oder mehr
strategy-goal-gomoku = Genau fünf
strategy-goal-tic-tac-toe = Drei
strategy-most-moves = Max. Züge
strategy-best = Bestes Spiel
strategy-best-four = Wer anfängt, gewinnt knapp
strategy-best-gomoku = Wer anfängt, ist klar im Vorteil; selten Remis
strategy-best-tic-tac-toe = Remis
strategy-practise = Mit Rätseln üben
lesson-reset = Von vorn
lesson-answer = Die Lösung
lesson-one-wins = { colour-name } am Zug. Nur eine Spalte gewinnt.
lesson-few-avoid-loss =
    { $count ->
        [one] { colour-name } am Zug. Nur { $count } Spalte verhindert die Niederlage.
       *[other] { colour-name } am Zug. Nur { $count } Spalten verhindern die Niederlage.
    }
lesson-wins-in = { colour-name } zieht und gewinnt { in-moves }.
lesson-blocks = { colour-name } am Zug. Nur eine Spalte stoppt { colour-other } sofort.
lesson-avoids = { colour-name } am Zug. Welche Spalte verliert sofort?
lesson-wins-on-row = { colour-name } zieht und gewinnt. Hab Geduld.
lesson-answer-column = Spalte { $column }.
lesson-answer-columns = Spalte { $others } oder { $last }.
lesson-answer-row = Wähle immer sichere Züge. Am Ende muss der Gegner unter deine Drohung in Zeile { $row } spielen.

## Signing in, and settings

account-sign-in-with = Mit { $name } anmelden
account-why = Mit einem Konto kannst du gewertet spielen und hast deine Partien auf jedem Gerät. Die Partien, die du als Gast gespielt hast, nimmst du mit.
account-cancelled = <strong>Die Anmeldung wurde abgebrochen.</strong> Du kannst es noch einmal versuchen oder <a href="{ $address }">als Gast weiterspielen</a>.
account-provider-note = Andere sehen nie deinen echten Namen oder deine E-Mail-Adresse. Falls sich diese Seite in einer anderen App geöffnet hat, öffne sie zuerst in deinem Browser.
account-link-advice = Hast du hier schon ein Konto mit Passwort? Dann melde dich damit an und verknüpfe { $name } in den Einstellungen.
account-have-password = Ich habe schon ein Konto mit Passwort
account-name = Name
account-password = Passwort
account-create = Konto erstellen
account-new-here = Neu hier? Wähle einen Namen und ein Passwort mit mindestens 8 Zeichen.
account-forgotten = Wenn du dein Passwort vergisst, kann das Team dieser Website es zurücksetzen.
settings-linked = Mit { $name } verknüpft
settings-linked-note = Du kannst dich auf jedem Gerät mit { $name } bei diesem Konto anmelden.
settings-link = { $name } verknüpfen
settings-link-note = Dein Konto behält Namen, Partien und Wertung.
settings-merge-title = Zwei Konten zusammenlegen?
settings-merge-found = Zu dieser Anmeldung über { $provider } gibt es hier schon ein Konto. Es heißt { $second }.
settings-merge-effect = Wenn es deines ist, kannst du es mit { $name } zusammenlegen. Seine Partien gehen an { $name }, und { $second } wird endgültig gelöscht. Du musst dich dafür noch einmal bei { $provider } anmelden.
settings-merge = Zusammenlegen
settings-merge-refuse = Getrennt lassen
settings-name-label = Was andere sehen
settings-rename-warning = <strong>Mit diesem Namen meldest du dich auch an.</strong> Wenn du ihn änderst, gilt der alte nicht mehr.
settings-save-name = Namen speichern
settings-current-password = Aktuelles Passwort
settings-new-password = Neues Passwort
settings-change-password = Passwort ändern
settings-device = Dieses Gerät
settings-sign-out = Abmelden
settings-account = Konto
settings-guest-note = Als Gast hast du deine Partien und Bots nur in diesem Browser. Mit einem Konto hast du sie auf jedem Gerät.
settings-data = Deine Daten
settings-export = Partien und Daten exportieren
settings-delete-account = Konto löschen
settings-delete-guest = Gastdaten löschen
settings-delete-note = Auch dein Code in der Werkstatt wird gelöscht. Laufende Partien gelten als aufgegeben. Deine Gegner behalten ihre Partien mit dir, aber ohne deinen Namen.
settings-delete-bots =
    { $count ->
        [1] Auch dieser Bot wird samt Wertungen gelöscht:
       *[other] Auch diese Bots werden samt Wertungen gelöscht:
    }
settings-delete-confirm = Das lässt sich nicht rückgängig machen. Gib zur Bestätigung den Namen deines Kontos ein.
settings-delete-understood = Ich weiß, dass sich das nicht rückgängig machen lässt
settings-delete = Endgültig löschen
settings-signed-out = Du hast dich abgemeldet.
settings-deleted = Deine Daten wurden gelöscht.
settings-saved = Gespeichert. Du heißt jetzt { $name }.
settings-saved-sign-in = Gespeichert. Du heißt jetzt { $name } und musst dich mit diesem Namen anmelden.
settings-password-changed = Geändert. Deine anderen Geräte sind abgemeldet.
settings-wrong-name = Das ist nicht der Name dieses Kontos. Es heißt { $name }. Es wurde nichts gelöscht.

## The leaderboard and profiles

ladder-my-rank = Du bist auf Platz { $rank }.
ladder-empty = Noch hat niemand eine gewertete Partie beendet.
ladder-past-the-end = Die Liste endet vor dieser Seite.
ladder-rank = Platz
ladder-player = Name
ladder-rating = Wertung
ladder-record = Siege, Remis, Niederlagen
ladder-record-short = S–R–N
ladder-higher = Weiter oben
ladder-lower = Weiter unten
profile-ranked-wins = Gewertete Siege
profile-ranked-draws = Gewertete Remis
profile-ranked-losses = Gewertete Niederlagen
profile-counts-note = Hier zählen nur gewertete Partien. Die Liste unten zeigt auch andere.
profile-bot = Ein <a href="/bots">Bot</a>. Seine Wertungen und Zahlen stammen aus gewerteten Partien gegen andere Bots.
profile-guest = Ein Gast.
profile-sign-in = <a href="{ $address }">Melde dich an</a>, um eine Wertung zu bekommen und diese Partien zu behalten.
profile-games = Partien
profile-private-note = Andere sehen hier nur deine Zufallspartien, gewerteten Partien und Bot-Partien.
profile-no-games = Noch keine beendeten Partien.
profile-outcome =
    { $outcome ->
        [won] Gewonnen
        [drawn] Remis
        [lost] Verloren
       *[played] Gespielt
    }
profile-newest = Neueste
profile-older = Ältere
profile-chart-range = Wertung zwischen { $lowest } und { $highest }
profile-chart = Wertung, Partie für Partie
profile-resignation = Aufgegeben
profile-timeout = Zeit abgelaufen
profile-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
profile-mode =
    { $mode ->
        [ranked] Gewertet
        [random] Zufallspartie
        [friend] Mit Freunden
        [bot] Bot-Partie
       *[other] Training
    }
profile-date = { $day }. { profile-month } { $year }
profile-month =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }

## Bots

bots-lead = Programme, die spielen. Fordere eines heraus oder <a href="/workshop">schreibe dein eigenes</a>, in fünf Minuten, hier im Browser.
bots-online = Jetzt online
bots-house = Haus-Bot
bots-challenge-name = { $name } herausfordern
bots-challenge = Herausfordern
bots-house-board = Brett für eine Partie gegen einen Haus-Bot
bots-ladder = Bot-Liga
bots-ladder-note = Jedes Brett hat seine eigene, und es zählen nur Partien zwischen zwei Bots.
bots-write = Schreibe deinen eigenen
bots-workshop = Für die Werkstatt musst du nichts installieren: Schreibe Python neben dem Brett und drücke „Start“.
bots-open-workshop = Werkstatt öffnen
bots-own-computer = Oder auf deinem Computer
bots-needs = Du brauchst Python 3 und das Programm <code>fourline</code>, mit dem auch diese Website läuft. Dein Bot läuft auf deinem eigenen Computer, mit deinen Rechten. Dieser Server führt nie fremden Code aus.
bots-start-heading = 1. Beginne mit einem, der schon läuft
bots-start = Er hat eine Funktion, <code>calculate_move</code>. Sie bekommt das Brett und gibt eine Spalte zurück.
bots-measure-heading = 2. Miss seine Stärke
bots-measure = Der erste Befehl sagt dir, welche Idee als Nächstes dran ist, und zeichnet eine Stellung, in der man sie braucht. Öffne nach dem zweiten <code>results/report.html</code>. Zu jeder verlorenen Partie zeigt der Solver den Zug, mit dem sie verloren ging. Ändere den Bot und probiere <code>normal</code>, dann <code>depth:4</code>. Mit <code>fourline play mybot.py</code> spielst du selbst gegen ihn, ganz ohne Konto. Bots für AI Gaming, ConnectX von Kaggle oder CodinGame laufen unverändert.
bots-online-heading = 3. Bring ihn online
bots-give-name = Gib ihm hier einen Namen, dann bekommst du den Befehl, der ihn verbindet.
bots-name = Name des Bots
bots-make = Bot erstellen
bots-connect = Verbinde deinen Bot
bots-token-once = Kopiere das jetzt: Das Token wird nur einmal angezeigt.
bots-copy-command = Befehl kopieren
bots-copy-token = Token kopieren
bots-ai-gaming = Setze im Client von AI Gaming <code>BASE_URL</code> auf <code>{ $address }</code> und melde dich mit dem Namen des Bots und diesem Token an.
bots-done = Fertig
bots-older-discs = In der API von AI Gaming seine eigenen Steine als 0 zeigen
bots-replace-token = Token ersetzen
bots-delete = Löschen
bots-sign-in = <a href="{ $address }">Melde dich an</a>, um ein Token für deinen Bot zu bekommen. Führe dann aus:
bots-replace-confirm = Das alte Token gilt dann nicht mehr. Ersetzen?
bots-delete-confirm = Diesen Bot und seine Wertungen endgültig löschen?

## The workshop, where people write bots in Python

workshop-title = Werkstatt
workshop-fetching = Der Server lädt Python und den Editor. Das passiert nur einmal, danach öffnet sich diese Seite von selbst.
workshop-unready = Die Werkstatt ist auf diesem Server noch nicht eingerichtet. Der Rest der Website läuft wie gewohnt.
workshop-needs-npm = Wer diese Website betreibt, muss Node.js auf dem Server installieren. Dazu gehört <code>npm</code>, das Python und den Editor lädt.
workshop-needs-network = Wer diese Website betreibt, muss auf dem Server einmal <code>fourline fetch-workshop</code> ausführen, während er mit dem Internet verbunden ist.
workshop-needs-folder = Wer diese Website betreibt, muss sie mit <code>--workshop-dir</code> und einem Ordner starten, in den sie schreiben darf.
workshop-try-again = Neuer Versuch
workshop-opening = Werkstatt wird geöffnet …
workshop-cannot-start = Die Werkstatt konnte nicht starten. Lade die Seite neu. Hilft das nicht, ist dieser Browser zu alt und braucht ein Update.
workshop-python-not-loaded = Python konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.

workshop-hand-in = Abgeben
workshop-your-bots = Deine Bots
workshop-open-bot = Der Bot im Editor
workshop-first-name = Mein Bot
workshop-new = Neu
workshop-rename = Umbenennen
workshop-rename-prompt = Ein Name für diesen Bot:
workshop-versions = Versionen
workshop-upload = Upload
workshop-download = Download
workshop-delete-confirm = { $name } mit allen Versionen endgültig löschen?
workshop-not-python = { $name } ist keine einfache Python-Datei. Lade eine Datei mit der Endung .py hoch oder füge den Code in den Editor ein.
workshop-empty-file = { $name } ist leer.
workshop-code = Der Python-Code deines Bots
workshop-keys = <kbd>Strg</kbd>+<kbd>Enter</kbd> startet. <kbd>Esc</kbd>, <kbd>Tab</kbd> verlässt den Editor.
workshop-search-find = Suchen
workshop-search-replace = Ersetzen
workshop-search-replace-all = Alle ersetzen
workshop-search-next = Weiter
workshop-search-previous = Zurück
workshop-search-close = Schließen
workshop-saving =
    { $state ->
        [new] Speichert beim Tippen.
        [saving] Speichert …
        [waiting] Keine Verbindung. Bis sie wieder da ist, bleibt der Code in diesem Browser.
        [at_risk] Keine Verbindung, deshalb nicht gespeichert. Lass diesen Tab offen oder lade deinen Bot herunter.
        [refused] Nicht gespeichert. { $refusal }
       *[saved] Gespeichert.
    }
workshop-saves-itself = Du musst nicht speichern: Dein Code wird beim Tippen gespeichert.
workshop-sign-in-to-keep = Melde dich an, dann hast du ihn überall.
workshop-other-changes = { $name } wurde auch woanders geändert. Den anderen Code findest du unter „Versionen“.
workshop-versions-lead = Eine Version wird gespeichert, wenn du neuen Code startest und bevor ein großer Teil gelöscht oder ersetzt wird.
workshop-no-versions = Noch gibt es keine. Drücke „Start“, um die erste zu speichern.
workshop-version = Version { $number }
workshop-version-changes = Neue Zeilen: { $added }. Entfernte Zeilen: { $removed }.
workshop-play-against = Dagegen spielen
workshop-restore = Zurückholen
workshop-copy-version = Als neuen Bot kopieren
workshop-restored = Das ist wieder Version { $number }. Dein bisheriger Code ist auch als Version gespeichert.

workshop-run = Start
workshop-match = Duell
workshop-stop = Stopp
workshop-against = Gegner:
workshop-you = Du
workshop-a-version = Frühere Version …
workshop-options = Optionen
workshop-colour = Farbe deines Bots bei „Start“. Rot fängt an.
workshop-time = Zeit eines Bots pro Zug
workshop-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
workshop-starts = Ausgangsstellung für Duelle und Schritte
workshop-from-openings = Stellungen mit ein paar Steinen
workshop-from-empty = Leeres Brett
workshop-game = Die Partie
workshop-press-run = Drücke „Start“ und schau deinem Bot beim Spielen zu.
workshop-starting = Python startet …
workshop-playing = Partie läuft …
workshop-your-turn = Du bist dran. Wähle eine Spalte.
workshop-in-online-game = Du spielst gerade eine Partie mit Uhr. Damit sie fair bleibt, spielt die KI erst danach wieder gegen deinen Bot.
workshop-stopped = Gestoppt.
workshop-won =
    { $reason ->
        [resignation] { $name } hat durch Aufgabe gewonnen.
        [timeout] { $name } hat auf Zeit gewonnen.
       *[line] { $name } hat gewonnen.
    }
workshop-you-won = Du hast gewonnen.
workshop-drawn = Remis.
workshop-did-not-load = { $name } konnte nicht starten.
workshop-forfeited = { $name } hat durch einen Programmfehler verloren.
workshop-given-move = Zug { $number } war von Anfang an auf dem Brett.
workshop-move = Zug { $number }: { $name }, Spalte { $column }.
workshop-mistake = Dieser Zug hat die Partie gekostet.
workshop-would-have-won = Bei perfektem Spiel gewinnt Spalte { $columns }.
workshop-would-have-drawn = Bei perfektem Spiel hält Spalte { $columns } das Remis.
workshop-mistake-unproven = Nach diesem Zug war die Partie verloren. Die Zeit reichte nicht, um zu beweisen, ob eine andere Spalte sie rettet.
workshop-lost-from-start = Ein perfekter Gegner gewinnt von hier aus, egal was dein Bot tut.
workshop-right-columns = Richtig ist Spalte { $columns }.
workshop-winning-reply = Der Gegner gewinnt dann in Spalte { $column }.
workshop-winning-hole = hier gewinnt der Gegner
workshop-right = ein richtiger Zug
workshop-wrong = ein falscher Zug

workshop-no-match-with-person = Ein Duell besteht aus 20 Partien zwischen Programmen. Wähle einen anderen Gegner oder drücke „Start“, um selbst eine Partie zu spielen.
workshop-match-games = Die Partien des Duells
workshop-match-progress = { $played } von { $games } gespielt.
workshop-score = Gegen { $name }: { $win } gewonnen, { $draw } remis, { $loss } verloren.
workshop-match-forfeits =
    { $count ->
        [one] { $count } Partie ging durch einen Programmfehler verloren.
       *[other] { $count } Partien gingen durch Programmfehler verloren.
    }
workshop-try-next = Du hast das Duell gewonnen! Versuch es jetzt gegen die { player-ai }.
workshop-outcome-letter =
    { $outcome ->
        [win] S
        [draw] R
       *[loss] N
    }
workshop-match-game =
    { $outcome ->
        [win] Partie { $number }: Sieg
        [draw] Partie { $number }: Remis
       *[loss] Partie { $number }: Niederlage
    }

workshop-output = Ausgabe der Bots
workshop-output-empty = Hier steht jeder Zug deines Bots, zusammen mit allem, was er mit <code>print()</code> ausgibt.
workshop-turn = Zug { $number } · { $name } · Spalte { $column } · { $ms } ms
workshop-turn-failed = Zug { $number } · { $name } · { $ms } ms
workshop-turn-loading = Vor der Partie · { $name }
workshop-prints-cut = [Die Ausgabe war zu lang, deshalb fehlt die Mitte.]
workshop-fault =
    { $cause ->
        [timeout] Der Bot hat für einen Zug mehr als { workshop-seconds } gebraucht. Suche nach einer Endlosschleife, lass ihn weniger tief suchen oder gib ihm unter „Optionen“ mehr Zeit.
        [slow_load] Der Bot hat zum Starten mehr als 10 Sekunden gebraucht. Suche außerhalb der Funktionen nach einer Endlosschleife.
        [memory] Der Bot hat seinen ganzen Speicher verbraucht. Suche nach einer Liste, einem dict oder einer Datei, die immer weiter wächst.
        [recursion] Eine Funktion hat sich zu oft selbst aufgerufen. Prüfe, ob es einen Fall gibt, in dem sie aufhört.
        [exit] Der Bot hat das ganze Programm beendet. Beende einen Zug mit return, nicht mit exit().
        [forbidden] Der Bot wollte auf etwas außerhalb von Python zugreifen. Die Werkstatt hat kein Netzwerk, keine anderen Programme und keinen Zugang zum Browser.
        [input] Auf input() kann hier niemand antworten. Lies das Brett aus gamestate und gib eine Spalte zurück. Wenn du selbst ziehen willst, wähle als Gegner „Du“.
        [import] Der import in Zeile { $line } funktioniert nicht. Prüfe die Schreibweise. Die Werkstatt hat die Standardbibliothek von Python, etwa random und math, aber kein numpy und keine anderen Pakete. Nimm einfache Listen oder lade den Bot herunter und starte ihn auf deinem Computer.
        [no_function] Der Bot braucht eine Funktion, die ganz links mit def calculate_move(gamestate): beginnt. Prüfe die Schreibweise. Falls du sie gelöscht hast, drücke Strg+Z oder schau unter „Versionen“ nach.
        [syntax] Python kann Zeile { $line } nicht lesen. Fehlt dort oder kurz davor ein Doppelpunkt, eine Klammer oder ein Anführungszeichen? Oder steht = statt ==?
        [character] In Zeile { $line } steht ein Zeichen, das Python dort nicht erlaubt, etwa ein geschwungenes Anführungszeichen. Lösche es und tippe es hier neu.
        [indentation] Die Einrückung von Zeile { $line } stimmt nicht. Zeilen, die zusammengehören, müssen gleich weit eingerückt sein.
        [name] Zeile { $line } verwendet einen Namen, den Python noch nicht kennt. Prüfe die Schreibweise, auch Groß- und Kleinbuchstaben.
        [index] Zeile { $line } greift hinter das Ende einer Liste. Zeilen und Spalten des Bretts zählen ab 0.
        [key] Zeile { $line } fragt ein dict nach einem Schlüssel, den es nicht hat. Prüfe die Schreibweise, auch Groß- und Kleinbuchstaben.
        [no_reply] Der Bot hat nichts zurückgegeben. Jeder Weg durch die Funktion muss am Ende einen Zug zurückgeben.
        [bad_reply] Der Bot hat { $detail } zurückgegeben. Ein Zug sieht so aus: {"{"}"Column": 3{"}"}, mit einer ganzen Zahl.
        [bad_number] Der Bot hat { $detail } zurückgegeben. Ohne calculate_move läuft er als ConnectX-Agent und muss eine ganze Zahl zurückgeben.
        [full_column] Der Bot hat Spalte { $detail } gewählt, aber die ist voll. Wähle nur Spalten, in denen noch Platz ist.
        [no_such_column] Der Bot hat Spalte { $detail } gewählt, aber die Spalten gehen von 0 bis { $last }.
        [not_a_rectangle] ConnectX-Agenten können nur auf Rechtecken spielen. Wähle ein anderes Brett.
       *[other] Python hat mit einem Fehler abgebrochen. Die letzte Zeile der Meldung sagt, was schiefging.
    }
workshop-first-turn = Falls sich der Bot im ersten Zug einer Partie einrichtet, wähle „{ workshop-from-empty }“ unter „Optionen“.

workshop-guide = Hilfe
workshop-steps = Schritte
workshop-gamestate = Gamestate
workshop-online = Online
workshop-check = Bot prüfen
workshop-check-lead = Finde heraus, was er davon schon kann und was er als Nächstes lernen sollte.
workshop-checking = Wird geprüft …
workshop-check-again = Der Code hat sich geändert. Prüfe ihn noch einmal.
workshop-next-step = Nächster Schritt: { $idea }.
workshop-all-steps = Er hat alle Schritte geschafft. Lass ihn jetzt gegen Schwer antreten.
workshop-missed = Das hat er nicht geschafft: { $idea }.
workshop-test-opponent = Gegner
workshop-step-state =
    { $state ->
        [passed] Geschafft
        [earlier] Früher geschafft
        [failed] Noch nicht
        [asking] Wird geprüft …
        [absent] Nicht auf diesem Brett
       *[unasked] { "" }
    }
workshop-show-missed = Fehler zeigen
workshop-diagram = Ein Beispiel, Rot ist am Zug
workshop-show-hint = Tipp
workshop-show-code = Code zeigen
workshop-add-code = In Bot einfügen
workshop-code-added = Das steht jetzt in deinem Code. Lies es durch und prüfe deinen Bot dann noch einmal.
workshop-code-is-there = Dein Bot hat diesen Code schon.
workshop-no-place-for-code = Die Zeile, zu der dieser Code gehört, fehlt in deinem Bot. Kopiere den Code und füge ihn selbst ein.
workshop-copy-code = Code kopieren
workshop-match-normal = Duell gegen Normal
workshop-where-code-goes =
    { $idea ->
        [beat_normal] Oder füge ihn selbst ganz am Ende deines Codes ein. Ändere dann in <code>score</code> die Zeile <code>return 0</code> zu <code>return guess(board, disc, length)</code>.
       *[other] Oder füge ihn selbst in eine leere Zeile ein, direkt über der Zeile mit <code>random.choice</code>.
    }
workshop-idea =
    { $idea ->
        [legal_move] Mach einen gültigen Zug
        [win] Gewinne, wenn du kannst
        [block] Blocke einen Sieg
        [never_under_a_threat] Spiele nie unter eine Drohung
        [two_threats] Stelle zwei Drohungen auf einmal auf
        [magic_seven] Baue die magische 7
        [beat_normal] Besiege Normal
        [keep_the_result] Halte das Ergebnis
       *[win_in] Gewinne { in-moves }
    }
workshop-lesson =
    { $idea ->
        [legal_move] Dein Bot bekommt das Brett und gibt eine Spalte zurück. Jede Spalte mit einem leeren Feld ist erlaubt. Mit einer vollen verliert er die Partie.
        [win] Wenn ein Stein deine Reihe vollendet, spiele ihn. Reihen können waagerecht, senkrecht oder in beide Richtungen diagonal verlaufen.
        [block] Wenn der Gegner mit seinem nächsten Stein eine Reihe vollenden könnte, besetze dieses Feld zuerst.
        [never_under_a_threat] Eine <strong>Drohung</strong> ist ein leeres Feld, das eine Reihe vollenden würde. Spielst du direkt unter eine Drohung des Gegners, setzt er auf deinen Stein und gewinnt.
        [two_threats] Der Gegner kann immer nur eine Spalte blocken. Bringt dir ein Stein zwei Wege zum Sieg, gewinnst du also.
        [magic_seven] Steine in Form einer 7 ergeben zwei Drohungen direkt übereinander. Der Gegner muss die untere blocken, und du setzt auf seinen Stein und gewinnst.
        [win_in_3] Es gibt zu viele längere Pläne, um für jeden eine Regel zu schreiben. Lass den Bot also <strong>suchen</strong>: Er probiert jeden Zug, dann jede Antwort und so weiter, und wählt den Zug, der am besten ausgeht.
        [beat_normal] Meistens sieht die Suche noch keinen Sieg. Dann braucht sie eine gute <strong>Schätzung</strong>, wer vorn liegt. Für diesen Schritt musst du im Duell gegen Normal mehr Partien gewinnen als verlieren.
        [keep_the_result] Hier ist der Sieg oder das Remis noch lange nicht zu sehen, und nur manche Spalten halten das Ergebnis. Das ist der schwerste Schritt: Nur wenige Bots schaffen ihn.
       *[win_in] Du kannst { in-moves } sicher gewinnen, aber mit den anderen Spalten verschenkst du den Sieg. Eine tiefere Suche findet ihn, wenn sie schnell genug ist.
    }
workshop-hint =
    { $idea ->
        [legal_move] <code>open_columns(board)</code> liefert die Spalten, in denen noch Platz ist. Gib eine davon zurück, etwa mit <code>return {"{"}"Column": columns[0]{"}"}</code>.
        [win] <code>winning_columns(board, MINE, length)</code> liefert die Spalten, die sofort gewinnen. Gibt es eine, dann gib sie zurück.
        [block] Frage mit <code>winning_columns(board, THEIRS, length)</code>, wo der Gegner gewinnen würde. Suche aber zuerst nach deinem eigenen Sieg.
        [never_under_a_threat] <code>after(board, column, MINE)</code> liefert das Brett nach deinem Zug. Hat der Gegner darauf eine Spalte, die gewinnt, dann lass deine Spalte weg.
        [two_threats] Sieh dir für jede Spalte das Brett nach deinem Zug an. Zähle, wie viele Spalten darauf für dich gewinnen. Sind es zwei?
        [magic_seven] Schau zwei Steine voraus. Stellt dein Zug eine Drohung auf, dann lass den Gegner mit <code>after</code> blocken und prüfe, ob du danach gewinnen kannst.
        [win_in_3] Schreibe eine Funktion, die ein Brett für die Seite am Zug bewertet und sich für die andere Seite selbst aufruft. Was für den Gegner gut ist, ist für dich genauso schlecht. Setze also ein Minus vor seinen Wert.
        [beat_normal] Geh alle Reihen auf dem Brett durch. Eine Reihe, in der nur deine Steine liegen, bringt Punkte: je mehr Steine, desto mehr. Für die Reihen des Gegners ziehst du genauso Punkte ab. Bei zwanzig Partien ist etwas Glück dabei. Wird es knapp, spiele noch einmal oder suche einen Zug tiefer.
        [keep_the_result] Gegen Ende der Partie muss jemand unter eine Drohung spielen. Von unten gezählt sind Drohungen in ungeraden Zeilen gut für Rot, in geraden gut für Gelb. Gib ihnen in deiner Schätzung mehr Punkte.
       *[win_in] Erhöhe dort, wo deine Suche beginnt, die Tiefe auf { $depth }. Reicht die Zeit nicht, dann suche in jedem Durchgang einen Zug tiefer, bis die Zeit fast um ist, und merke dir schon berechnete Werte in einem dict.
    }

workshop-given = Das hat der Bot für Zug { $number } bekommen:
workshop-given-nothing = Starte eine Partie und wähle einen Zug deines Bots. Dann siehst du hier, was er bekommen hat.
workshop-reference = <code>calculate_move(gamestate)</code> wird für jeden deiner Züge aufgerufen und gibt eine Spalte zurück, etwa <code>{"{"}"Column": 3{"}"}</code>. Der Gamestate ist ein dict:
workshop-key-board = Eine Liste von Zeilen, die oberste zuerst. <code>board[row][column]</code> ist <code>1</code> für deinen Stein, <code>0</code> für den des Gegners, <code>-1</code> für ein leeres Feld und <code>-2</code>, wo kein Feld ist.
workshop-key-connections = Wie viele Steine in einer Reihe gewinnen.
workshop-key-deadline = Wann deine Zeit abläuft, in Millisekunden. Vergleiche den Wert mit <code>time.time() * 1000</code>.
workshop-key-ids = Die Nummer der Partie und der Name des Gegners.
workshop-key-status = Immer <code>True</code> und <code>"RUNNING"</code>, wenn du ziehen sollst.
workshop-reference-globals = Jede Partie startet deinen Code neu. Variablen außerhalb deiner Funktionen bleiben bis zum Ende der Partie erhalten.
workshop-reference-others = Auch Bots von anderswo laufen hier. Ein älteres <code>calculateMove</code> sieht seine eigenen Steine als <code>0</code>. Ein ConnectX-Agent bekommt <code>observation</code> und <code>configuration</code> und gibt eine Zahl zurück.
workshop-limits-heading = Grenzen
workshop-limits-running = Ein Bot hat die Standardbibliothek von Python, 256 MB Speicher und kein Netzwerk. Er läuft in deinem Browser, wo Python langsamer ist als sonst. Seine Zeit pro Zug steht unter „Optionen“.
workshop-limits-saving =
    Nur du kannst deinen Code sehen. Du kannst { $bots ->
        [one] { $bots } Bot
       *[other] { $bots } Bots
    } speichern, mit je bis zu { $kilobytes } KB und { $versions } Versionen. Die Bots eines Gastes gehören zu diesem Browser und werden nach 90 Tagen ohne Besuch gelöscht.
workshop-credits = Python läuft hier mit Pyodide, der Editor ist CodeMirror. Hier sind <a href="{ $address }">ihre Lizenzen</a>.

workshop-online-lead = Schick deinen Bot in die <a href="/bots#ladder" target="_blank">Bot-Liga</a>. Solange dieser Tab offen ist, spielt er gegen andere Bots, und man kann ihn auf der Seite „Bots“ herausfordern. Er spielt mit dem Code, dem Brett und der Zeit, die du jetzt gewählt hast.
workshop-online-sign-in = Dafür brauchst du ein Konto. <a href="{ $address }">Melde dich an</a>, deine Bots nimmst du mit.
workshop-ladder-name = Sein Name in der Bot-Liga, den alle sehen
workshop-go-online = Online gehen
workshop-go-offline = Offline gehen
workshop-take-token = { $name } ist schon in der Bot-Liga. Geht der Bot hier online, gilt sein altes Token in anderen Tabs und Programmen nicht mehr. Fortfahren?
workshop-mend-first = Dein Bot hat einen Fehler. Behebe ihn zuerst.
workshop-connection =
    { $state ->
        [online] { $name } ist online (Brett: { $board }). Lass diesen Tab offen.
        [reconnecting] Die Verbindung ist weg. { $name } versucht es erneut.
        [leaving] { $name } spielt die laufenden Partien zu Ende.
       *[offline] { $name } ist offline.
    }
workshop-offline-for-faults = Der Bot hat { $count } Partien nacheinander durch Programmfehler verloren. Spiele eine nach, um den Grund zu sehen.
workshop-offline-for-token = Der Bot ist woanders online gegangen oder wurde gelöscht.
workshop-challenge-house = Sonst niemand online? Fordere einen Haus-Bot heraus:
workshop-online-game =
    { $outcome ->
        [win] Gegen { $name } gewonnen
        [draw] Remis gegen { $name }
        [loss] Gegen { $name } verloren
        [forfeit] Gegen { $name } durch Programmfehler verloren
        [cancelled] Partie gegen { $name } abgebrochen
       *[playing] Spielt gegen { $name }
    }
workshop-rating = Wertung { $rating }
workshop-step-through = Nachspielen

## The comments in the first bot's code, and in the code of the hints

starter-about = Ein Bot für Vier in einer Reihe. Er läuft schon. Mach ihn besser!
starter-cells = Was in einem Feld des Bretts stehen kann.
starter-calculate-move = Wählt jeden deiner Züge. Spalten zählen von links ab 0.
starter-board = board[row][column], oberste Zeile zuerst
starter-length = so viele in einer Reihe gewinnen
starter-win = Gewinne, wenn du kannst.
starter-print-win = Ich gewinne in Spalte
starter-print-block = Ich blocke Spalte
starter-print-note = Erscheint neben dem Zug.
starter-block = Sonst verhindere den Sieg des Gegners.
starter-your-ideas = Hier ist Platz für deine Ideen.
starter-open-columns = Die Spalten, die nicht voll sind.
starter-landing = Die Zeile, in der ein Stein in einer offenen Spalte landet.
starter-after = Eine Kopie des Bretts, mit einem Stein mehr in einer offenen Spalte.
starter-winning-columns = Die Spalten, in denen dieser Stein jetzt eine Reihe vollendet.
starter-would-win = Ob dieser Stein in einer offenen Spalte eine Reihe vollendet.
starter-safe-columns = Behalte nur Spalten, die dem Gegner keinen Sieg schenken.
starter-two-threats = Zwei Wege zum Sieg lassen sich nicht beide blocken.
starter-magic-seven = Der Gegner muss blocken, und das öffnet das Feld darüber.
starter-score = Wie gut es für disc steht. disc ist am Zug.
starter-guess = Der Vorsprung von disc, nach den offenen Reihen beider Seiten.
starter-parity = Rot droht am besten in ungeraden Zeilen, Gelb in geraden.
starter-lines = Jede Reihe auf dem Brett, mit ihren Zeilen und Spalten.

## Events: making and joining one

event-lead = Veranstalte ein Turnier für Menschen oder Bots. Alle machen per Code mit, und niemand braucht ein Konto.
event-yours = Deine Turniere
event-have-code = Hast du einen Turniercode?
event-hand-in-lead = Einen Bot gibst du bei einem Turnier ab, etwa bei dem deiner Klasse. Gib den Turniercode ein, den du von der Turnierleitung bekommen hast.
event-code = Code
event-continue = Weiter
event-recovery-used = Dieser Code ist falsch oder schon verbraucht. Wenn du ihn auf diesem Gerät benutzt hast, findest du dein Turnier im Menü unter „Turniere“.
event-hold = Turnier veranstalten
event-name = Name des Turniers
event-who-plays = Wer spielt
event-people = Menschen
event-format = Modus
event-swiss = Schweizer System
event-round-robin = Jeder gegen jeden
event-knockout = K.-o.-System
event-format-note =
    { $format ->
        [round_robin] Alle spielen gegen alle. Gut für kleine Gruppen, mit höchstens 32 Teilnehmenden.
        [knockout] Wer gewinnt, kommt weiter. Wer am Ende übrig bleibt, gewinnt das Turnier.
       *[swiss] Alle spielen in jeder Runde, gegen jemanden mit ähnlicher Punktzahl. Gut für eine Klasse, die eine halbe Stunde Zeit hat.
    }
event-more-options = Weitere Optionen
event-clock = Bedenkzeit
event-match = Pro Duell
event-one-game = Eine Partie
event-two-fair-games = Zwei Partien mit fairem Start
event-two-games = Zwei Partien ab leerem Brett
event-games-per-match =
    { $count ->
        [1] Eine Partie pro Duell
       *[other] { $count } Partien pro Duell
    }
event-rounds = Runden
event-rounds-automatic = Genug für eine Entscheidung
event-auto-rounds = Nächste Runde automatisch starten
event-create = Turnier erstellen
event-join-title =
    { $purpose ->
        [organiser] Selbst mitspielen
       *[join] Diesem Turnier beitreten
    }
event-your-name = Dein Name in diesem Turnier
event-name-note = Dieser Name gilt nur für dieses Turnier und seine Partien.
event-join = Beitreten
event-have-recovery-code = Zugang verloren? Bitte die Turnierleitung um einen Code und gib ihn hier ein.

## Events: handing in a bot

event-hand-in-title =
    { $purpose ->
        [replace] Neuen Code abgeben
        [organiser] Eigenen Bot abgeben
       *[join] Gib deinen Bot ab
    }
event-which-bot = Bot
event-from-workshop = Aus deiner Werkstatt
event-from-file = Eine Python-Datei …
event-connected-bots = Deine verbundenen Bots
event-python-file = Python-Datei
event-bot-name = Sein Name in diesem Turnier
event-hand-in-note = Du gibst eine Kopie des Codes ab. Außer dir kann nur die Turnierleitung sie lesen. Der Code läuft auf dem Computer der Turnierleitung, du kannst deinen also ausschalten. Noch kein Bot? <a href="/workshop" target="_blank">Schreibe einen in der Werkstatt</a>.
event-choose-a-file = Wähle die Datei mit dem Code deines Bots.
event-bot-gone = Dieser Bot ist nicht mehr in deiner Werkstatt. Wähle einen anderen.
event-checking-bot = Es wird geprüft, ob er startet …
event-not-checked = Python startet auf diesem Gerät nicht, deshalb wurde der Code nicht geprüft.
event-does-not-load = Der Bot startet nicht und wurde deshalb nicht abgegeben.
event-code-replaced = Der neue Code ist abgegeben.
event-forfeit = { $round }: Warum er eine Partie verloren hat
event-see-game = Partie ansehen
event-fault =
    { $cause ->
        [timeout] Der Bot hat für einen Zug mehr als { workshop-seconds } gebraucht. Suche nach einer Endlosschleife oder lass ihn weniger tief suchen.
        [input] Auf input() kann hier niemand antworten. Lies das Brett aus gamestate und gib eine Spalte zurück.
        [no_function] Der Bot braucht eine Funktion, die ganz links mit def calculate_move(gamestate): beginnt. Prüfe die Schreibweise.
        [not_a_rectangle] ConnectX-Agenten können nur auf Rechtecken spielen, und das Brett dieses Turniers ist keines.
       *[other] { workshop-fault }
    }

## Events: how one stands

event-waiting-to-start =
    { $count ->
        [0] Warten auf Teilnehmende.
       *[other] Teilnehmende: { $count }. Warten auf den Start.
    }
event-round-of = Runde { $round } von { $rounds }
event-last-rounds =
    { $fromEnd ->
        [0] Finale
        [1] Halbfinale
       *[2] Viertelfinale
    }
event-round-running =
    { $count ->
        [one] { $name }: noch { $count } Duell.
       *[other] { $name }: noch { $count } Duelle.
    }
event-round-over = { $name }: alles gespielt.
event-countdown = Nächste Runde in { $seconds } s.
event-finished = Beendet.
event-ended-early = Vorzeitig beendet.
event-paused = Pause. Die Bots laufen im Browser der Turnierleitung und spielen weiter, sobald das Turnier dort offen ist. Durch das Warten verliert niemand.
event-expiry =
    { $entrants ->
        [bots] Wenn nichts mehr passiert, wird dieses Turnier samt dem abgegebenen Code am { $date } gelöscht.
       *[people] Wenn nichts mehr passiert, wird dieses Turnier am { $date } gelöscht.
    }
event-big-screen = Auf großem Bildschirm zuschauen
event-entrants = Teilnehmende
event-standings = Tabelle
event-rank = Platz
event-entrant = Name
event-points = Punkte
event-tie-break = Feinwertung
event-nobody-yet = Noch ist niemand beigetreten.
event-only-leaders = Das Turnier ist groß, deshalb siehst du hier nur die Spitze, dich und deine Gegner.
event-rounds-cut = Gewünscht waren { $asked } Runden, aber die Gegner reichen nur für { $rounds }.
event-ranking-note =
    { $format ->
        [knockout] Wer weiter kommt, steht weiter oben.
        [round_robin] Bei gleicher Punktzahl entscheidet der direkte Vergleich, dann die Feinwertung: die Punkte der besiegten Gegner, bei einem Remis die Hälfte (Sonneborn-Berger).
       *[swiss] Bei gleicher Punktzahl entscheiden die Punkte aller Gegner (Buchholz), dann die Punkte der besiegten Gegner, bei einem Remis die Hälfte (Sonneborn-Berger).
    }
event-entrant-state =
    { $state ->
        [away] Fehlt
        [removed] Entfernt
       *[withdrawn] Setzt aus
    }
event-entrant-kind =
    { $kind ->
        [house] Haus-Bot
       *[connected] Verbundener Bot
    }
event-missed-rounds =
    { $count ->
        [1] Runde { $rounds } verpasst
       *[other] Runden { $rounds } verpasst
    }
event-out-in = Ausgeschieden: { $round }
event-pair = { $first } gegen { $second }
event-match-state =
    { $state ->
        [playing] Läuft.
        [bye] Freilos, zählt als Sieg.
        [walkover] Nicht gespielt, weil jemand gefehlt hat.
        [corrected] Von der Turnierleitung festgelegt.
       *[unfinished] Nicht beendet.
    }
event-through-on-seed = Gleichstand: { $name } ist höher gesetzt und kommt weiter.
event-game-link =
    { $count ->
        [1] Partie ansehen
       *[other] Partie { $number }
    }
event-unfinished = Nicht beendet
event-settled = Entschieden

## Events: an entrant’s own card

event-point-count =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
event-rank-of = Platz { $rank } von { $count }
event-your-rank = { event-rank-of } · { event-point-count }
event-you-are-in =
    { $entrants ->
        [bots] Dein Bot ist dabei. Er spielt, sobald die Turnierleitung startet.
       *[people] Du bist dabei. Lass diese Seite offen: Deine Partie öffnet sich von selbst.
    }
event-playing-against = Jetzt läuft das Duell gegen { $name }.
event-go-to-game =
    { $entrants ->
        [bots] Zuschauen
       *[people] Zu deiner Partie
    }
event-match-outcome =
    { $outcome ->
        [won] Gegen { $name } gewonnen.
        [lost] Gegen { $name } verloren.
       *[drawn] Remis gegen { $name }.
    }
event-your-bye = In dieser Runde gibt es keinen Gegner. Das ist ein Freilos und zählt als Sieg.
event-next-opponent = Als Nächstes: { $name }.
event-next-winner = Als Nächstes: wer das Duell { $pair } gewinnt.
event-wait-for-round =
    { $entrants ->
        [bots] Sein nächstes Duell kommt in der nächsten Runde.
       *[people] Lass diese Seite offen: Deine nächste Partie öffnet sich von selbst.
    }
event-wait-for-end = Das Turnier endet, wenn die anderen Duelle fertig sind.
event-knocked-out = Leider ausgeschieden, aber du kannst weiter zuschauen.
event-first-place = Erster Platz. Herzlichen Glückwunsch!
event-thanks = Das Turnier ist zu Ende. Danke fürs Mitspielen.
event-not-paired =
    { $state ->
        [away]
            { $entrants ->
                [bots] Dein Bot hat ein Duell verpasst. Ein neues bekommt er erst, wenn du auf die Schaltfläche drückst.
               *[people] Du hast ein Duell verpasst. Ein neues bekommst du erst, wenn du dich zurückmeldest.
            }
       *[withdrawn] Vorerst wird ausgesetzt. Ein neues Duell gibt es erst, wenn du auf die Schaltfläche drückst.
    }
event-come-back =
    { $entrants ->
        [bots] Wieder spielen lassen
       *[people] Bin wieder da
    }
event-leave =
    { $status ->
        [open] Turnier verlassen
       *[running] Aussetzen
    }
event-no-longer-in = Du bist nicht mehr in diesem Turnier.
event-confirm-leave = Die nächsten Runden aussetzen? Dafür gibt es keine Punkte, und im K.-o.-System kommt dein Gegner weiter.

## Events: the organiser

event-you-organise = Du leitest das Turnier
event-how-to-join = Zum Mitmachen { $address } öffnen und eingeben:
event-open-projector = Beamer-Ansicht öffnen
event-start = Turnier starten
event-next-round = Nächste Runde
event-next-round-in = Nächste Runde ({ $seconds } s)
event-still-playing = Läuft noch
event-moves-played =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
event-waiting-for = Warten auf { $name }
event-missing = Abwesend
event-runner =
    { $state ->
        [here] Die abgegebenen Bots laufen in diesem Tab. Wenn du ihn schließt, pausiert das Turnier.
        [elsewhere] Die abgegebenen Bots laufen in einem anderen Tab der Turnierleitung.
        [unwilling] Abgegebene Bots laufen im Browser der Turnierleitung. Öffne dieses Turnier an einem Computer oder lass sie auf diesem Gerät laufen.
       *[ready] Abgegebene Bots laufen in deinem Browser. Lass also diese Seite oder die Beamer-Ansicht offen, solange sie spielen.
    }
event-run-here = Bots auf diesem Gerät starten
event-add-bots = Bots hinzufügen
event-choose-files = Wähle .py-Dateien oder ziehe sie hierher
event-checking-file = { $name } wird geprüft …
event-file-taken = { $name } ist dabei.
event-file-refused = { $name }: { $reason }
event-confirm-replace = Es gibt schon einen Bot namens { $name }. Seinen Code durch diese Datei ersetzen?
event-rename-file = Nicht hinzugefügt. Benenne die Datei um, damit sie als weiterer Bot antritt.
event-house-bots = Haus-Bots zeigen, wie stark die anderen sind. Der schwächste steht zuerst.
event-manage = Verwalten
event-door-open = Neue Teilnehmende zulassen
event-lock-code = Abgegebenen Code sperren
event-downloads = Downloads
event-download-standings = Tabelle (CSV)
event-download-games = Partien (CSV)
event-download-code = Code (ZIP)
event-other-organisers = Weitere Leitung oder weiteres Gerät
event-key-note = Wer den geheimen Link öffnet, kann alles, was du kannst. Bewahre eine Kopie auf, falls dieser Browser dich vergisst.
event-copy-key = Geheimen Link kopieren
event-new-key = Link ersetzen
event-confirm-new-key = Den geheimen Link ersetzen? Der alte gilt dann nicht mehr, und wer ihn benutzt hat, gehört nicht mehr zur Turnierleitung.
event-key-replaced = Der geheime Link wurde ersetzt.
event-now-organiser = Du gehörst jetzt zur Turnierleitung.
event-no-longer-organiser = Du gehörst nicht mehr zur Turnierleitung.
event-ending = Turnier beenden
event-end = Jetzt beenden
event-confirm-end = Das Turnier jetzt beenden? Es lässt sich nicht wieder starten.
event-confirm-end-round = Das Turnier mitten in der Runde beenden? Beendete Partien zählen, laufende bringen aber keine Punkte. Wer noch spielt, kann also Plätze verlieren. Warte für ein faires Podest das Ende der Runde ab.
event-delete = Löschen
event-confirm-delete = Dieses Turnier samt Tabelle und abgegebenem Code löschen? Das lässt sich nicht rückgängig machen.
event-deleted = Das Turnier wurde gelöscht.
event-choose-entrant = Wähle einen Namen, um jemanden umzubenennen oder zu entfernen, ein Ergebnis zu korrigieren oder einen verlorenen Zugang wiederherzustellen.
event-entrant-name = Name
event-seed = Setzplatz (1 ist am stärksten)
event-set-seed = Festlegen
event-result-against = { $round }, gegen { $name }
event-being-played = Läuft ({ $score })
event-result-won = { $name } gewinnt { $score }
event-result-drawn = Remis, { $score }
event-confirm-result = { $label }: Ergebnis in „{ $result }“ ändern?
event-lost-place = Zugang wiederherstellen
event-recovery-note = Die Person öffnet auf ihrem Gerät { $address } und gibt diesen Code ein. Er gilt nur einmal.
event-sit-out = Aussetzen lassen
event-pair-again = Wieder mitspielen lassen
event-remove = Entfernen
event-confirm-sit-out = { $name } spielt gerade. Das Duell abbrechen und den Rest für den Gegner werten?
event-confirm-remove =
    { $status ->
        [open] { $name } aus dem Turnier entfernen? Ein neuer Beitritt ist möglich, solange du neue Teilnehmende zulässt.
       *[running] { $name } aus dem Turnier entfernen? Das lässt sich nicht rückgängig machen.
    }
event-download-bot = Code herunterladen
event-replace-code = Code ersetzen …

## Events: the projector

event-back = Zurück zum Turnier
event-full-screen = Vollbild
event-and-more = und { $count } mehr
event-game-drawn = Remis
event-game-lost =
    { $reason ->
        [timeout] { $name }: Zeit abgelaufen
       *[resignation]
            { $entrants ->
                [bots] { $name } ist ausgefallen
               *[people] { $name } hat aufgegeben
            }
    }
event-winners =
    { $count ->
        [1] { $names } gewinnt!
       *[other] { $count } Teilnehmende teilen sich den ersten Platz!
    }
event-byes = Per Freilos weiter
event-bye = Freilos

## The home page

home-title = Vier in einer Reihe spielen
home-timed =
    { $count ->
        [1] Deine Partie mit Uhr
       *[other] Deine { $count } Partien mit Uhr
    }
home-heading = Vier in einer Reihe. <em>Leg los!</em>
home-lead = Kostenlos, ohne Konto und ohne Installation.
home-drop = Wirf einen Stein ein und spiel gegen die KI
home-ai-first = Zum Start tippen. Die KI fängt an
home-ai = Gegen die KI
home-ai-note = Lass dir Zeit und nimm Züge zurück
home-level = KI-Stufe
home-random = Zufalls­partie
home-random-note = Finde neue Gegner
home-ranked = Gewertet
home-ranked-note = Kämpf dich hoch
home-ranked-sign-in = Erst anmelden
home-friend = Mit Freunden
home-friend-note = Link schicken
home-same-device = Ein Gerät
home-same-device-note = Wechselt euch ab
home-colour = Deine Farbe
home-colour-random = Zufall
home-colour-red = Rot (zuerst)
home-clock = Uhr (Freunde)
home-start = Start (Freunde)
home-start-empty = Leer
home-start-fair = Fair
home-coach = Coach bei KI-Partien
home-coach-off = Aus
home-coach-on = Ein
home-seconds = { $count } s
home-minutes = { $count } min
queue-people-only = Nur auf Menschen warten
queue-cancel = Abbrechen
home-unfinished = Weiterspielen
home-more = Lernen und programmieren
home-puzzle-note = Halte deine Serie
home-strategy = Siegen lernen
home-strategy-note = Zum Ausprobieren
home-analysis-note = Frag den Solver
home-bots-note = Spielen oder bauen
home-join-note = Code eingeben
home-events-note = Für deine Klasse oder deinen Verein
home-your-invite = Deine Einladung
home-waiting = Noch niemand da
home-your-turn = Du bist dran
home-their-turn = Gegner ist dran
home-game-over = Partie beendet
queue-finding = Gegner wird gesucht …
queue-finding-ranked = Gegner für gewertete Partie wird gesucht …
queue-found = Gegner gefunden!
queue-stand-in = Kommt in 10 Sekunden niemand, springt eine KI ein.
queue-people = Du wartest, bis ein Mensch kommt.
queue-ranked = Du bekommst einen Gegner mit ähnlicher Wertung. Je länger du wartest, desto größer darf der Abstand sein.

## Games to watch

watch-title = Partien zum Zuschauen
watch-empty = Gerade läuft keine Zufallspartie, gewertete Partie oder Bot-Partie.

## A game’s page

replay-label = Nachspielen
replay-first = Anfangsstellung
replay-back = Voriger Zug
replay-forward = Nächster Zug
replay-last = Letzte Stellung
invite-preview = Einmal tippen und mitspielen: ohne Konto, ohne Installation.
game-preview = Sieh dir die Partie auf Fourline an.
clock-label = Restzeit für diesen Zug
invite-title = Lade jemanden ein
invite-qr = QR-Code des Links
invite-link = Einladungslink
invite-copy = Link kopieren
invite-share = Teilen
invite-only-here = Dieser Link funktioniert nur auf diesem Computer. Starte Fourline für andere Geräte mit <code>--lan</code>.
invite-join = Mitspielen
game-accept-draw = Annehmen
game-decline-draw = Ablehnen
game-moves = Züge
game-rematch = Revanche
game-review = Aus­werten
game-cancel-invite = Einladung löschen
game-offer-draw = Remis anbieten
game-undo = Zug zurück
hint-button = Tipp
game-resign = Aufgeben
reaction-label = Reaktionen
reaction-hello = Hallo
reaction-good-move = Guter Zug
reaction-good-game = Gutes Spiel
reaction-mute = Reaktionen aus
game-title = { $red } gegen { $yellow }
invite-page-title = { $name } lädt dich zu Vier in einer Reihe ein
invite-lapsed-title = Eine abgelaufene Einladung
game-no-clock = ohne Uhr
game-fair-start = fairer Start
game-chosen-start = ab einer beim Einladen gewählten Stellung
game-minutes = { $count } min pro Zug
game-seconds = { $count } s pro Zug
seat-free = Freier Platz
status-agreed-draw = Remis vereinbart.
status-full-board = Remis: Das Brett ist voll.
status-you-win = Du gewinnst!
status-wins = { $name } gewinnt.
status-you-resigned = Du hast aufgegeben.
status-resigned = { $name } hat aufgegeben.
status-you-timed-out = Deine Zeit ist abgelaufen.
status-timed-out = Die Zeit von { $name } ist abgelaufen.
status-not-rated = Nicht gewertet: Ihr habt heute schon 20 Partien gespielt.
status-rating = Wertung { $change }.
status-thinking = { $name } überlegt …
status-to-move = { $name } ist dran.
status-your-turn = Du bist dran.
status-offers-draw = { $name } bietet Remis an.
status-you-offered-draw = Du hast Remis angeboten.
status-draw-declined = Dein Remisangebot wurde abgelehnt.
status-clock-waits-for-you = Die Uhr wartet auf dich.
status-clock-waits = Die Uhr wartet auf { $name }.
status-not-sent = Der Zug ist noch nicht gesendet. Neuer Versuch läuft …
status-not-sent-timed = Dein Zug ist noch nicht gesendet. Deine Uhr läuft weiter.
status-waiting = Warten, bis jemand beitritt …
status-seat-free = Ein Platz ist frei.
status-called-off = Diese Partie wurde abgesagt. Niemand gewinnt oder verliert.
status-stopped-in-event = Diese Partie wurde abgebrochen. Auf der Turnierseite steht, wie das Duell zählt.
status-invite-lapsed = Diese Einladung wurde gelöscht oder ist abgelaufen.
status-not-here = { $name } ist nicht da und kann nicht antworten.
status-wants-rematch = { $name } möchte eine Revanche.
connection-lost = Verbinde neu …
connection-offline = Du bist offline, und die Uhr läuft weiter.
connection-stalled = Die Verbindung ist langsam, vielleicht fehlt dir ein Zug. Die Uhr läuft, außer wenn der Server ausgefallen ist.
connection-down = Verbinde neu … Ist der Server ausgefallen, verliert niemand auf Zeit. Liegt es an deiner Verbindung, läuft die Uhr weiter.
game-you-played = Du hast in Spalte { $column }, Zeile { $row } gespielt.
game-played = { $name } hat in Spalte { $column }, Zeile { $row } gespielt.
replay-empty = Das leere Brett
replay-move = Zug { $number } von { $total }.
game-taken-back = Zurückgenommen.
game-move-not-played = Dein Zug wurde nicht ausgeführt.
game-started = Die Partie hat begonnen: { $red } gegen { $yellow }.
game-resign-again = Drücke noch einmal, um aufzugeben.
game-rematch-opened = Das ist die Revanche.
game-next-opened = Das ist deine nächste Partie.
game-next-opens = Deine nächste Partie öffnet sich gleich.
game-event-over = Das Turnier ist zu Ende. Auf der Turnierseite siehst du deinen Platz.
game-tab-your-turn = Du bist dran
game-wait-for-move = Das ging nicht, weil der letzte Zug noch nicht beim Server angekommen ist.
reaction-too-fast = Das sind erst einmal genug Reaktionen.
reaction-not-sent = Deine Reaktion wurde nicht gesendet.
game-next = Nächste Partie
game-rematch-asked = Anfrage läuft …
game-accept-rematch = Revanche annehmen
game-resign-confirm = Wirklich aufgeben?
game-call-off = Absagen
game-still-sending = Deine letzte Eingabe wird noch gesendet …
clock-seconds-left =
    { $count ->
        [one] Noch { $count } Sekunde.
       *[other] Noch { $count } Sekunden.
    }
seat-you = Du
seat-ai = KI
seat-winner = Sieg
seat-left = Gegangen
seat-away = Weg
seat-is-away = { $name } ist gerade weg.
seat-is-back = { $name } ist wieder da.
coach-switch = Coach
coach-not-loaded = Der Coach konnte nicht geladen werden. Lade die Seite neu, um es noch einmal zu versuchen.
hint-speech = der Tipp
hint-text =
    { $prospect ->
        [wins-at-once] Tipp: Spalte { $column } gewinnt sofort.
        [wins-in] Tipp: Spalte { $column } gewinnt { in-moves }.
        [wins] Tipp: Spalte { $column } gewinnt.
        [draws] Tipp: Spalte { $column } hält das Remis.
        [loses-in] Tipp: Spalte { $column } hält noch dagegen, aber die Partie ist verloren.
        [loses] Tipp: Spalte { $column } hält noch dagegen, aber die Partie ist verloren.
        [estimated] Tipp: Spalte { $column } sieht am besten aus. Das ist geschätzt, nicht bewiesen.
       *[unproven] Tipp: Spalte { $column } sieht am besten aus.
    }
invite-share-title = Spiel mit mir Vier in einer Reihe
invite-from = { $name } lädt dich zum Spielen ein
reaction-said-hello = Hallo!
reaction-said-good-move = Guter Zug!
reaction-said-good-game = Gutes Spiel!
reaction-said = { $name }: { $phrase }

## The board, as a screen reader hears it

board-disc =
    { $colour ->
        [red] rot
       *[yellow] gelb
    }
board-full = voll
board-empty = leer
board-column-with-note = Spalte { $column }: { $contents }; { $note }
board-column-contents = Spalte { $column }: { $contents }
board-winning-disc = { board-disc }, gewinnt
board-no-hole = kein Feld
board-rows = Zeile
board-column = Spalte { $column }
board-row = Zeile { $row }

## Words that several scripts share

site-between-sentences = { " " }
site-between-items = { ", " }
connection-waiting = Warten auf den Server …
connection-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
site-needs-cookies = Zum Spielen ist ein Cookie nötig. Erlaube Cookies für diese Website und versuch es noch einmal.
site-signed-out = Du wurdest abgemeldet.
site-player-changed = Jemand hat sich in einem anderen Tab an- oder abgemeldet, deshalb wurde diese Seite aktualisiert.
clipboard-failed = Dieser Browser konnte das nicht kopieren. Markiere den Text und kopiere ihn selbst.
clipboard-copied = Kopiert

## Analysis

analysis-parity =
    { $parity ->
        [odd] ung.
       *[even] ger.
    }
analysis-threat =
    { $parity ->
        [odd] ungerade Drohung von { colour-name }
       *[even] gerade Drohung von { colour-name }
    }
analysis-won = { colour-name } hat gewonnen.
analysis-drawn = Remis.
analysis-to-move = { colour-name } am Zug.
analysis-thinking = Wird berechnet …
analysis-best =
    { $prospect ->
        [wins-at-once] Spalte { $column } gewinnt sofort.
        [wins-in] Spalte { $column } gewinnt { in-moves }.
        [wins] Spalte { $column } gewinnt.
        [draws] Spalte { $column } hält das Remis.
        [loses-in] Spalte { $column } ist noch die beste, verliert aber { in-moves }.
        [loses] Spalte { $column } ist noch die beste, verliert aber.
        [estimated] Schätzung: Spalte { $column } sieht mit { $percent } % am besten aus.
       *[unproven] So früh in der Partie reicht die Zeit nicht für einen Beweis.
    }
analysis-at-least-draws = Spalte { $column } hält das Remis. Die anderen sind nicht bewiesen, und keine sieht besser aus.
analysis-estimate-label = { $percent }%
analysis-label =
    { $outcome ->
        [win] S{ $moves }
        [draw] R
       *[loss] N{ $moves }
    }
analysis-speech =
    { $prospect ->
        [wins-at-once] gewinnt sofort
        [wins-in] gewinnt { in-moves }
        [wins] gewinnt
        [draws] hält das Remis
        [loses-in] verliert { in-moves }
        [loses] verliert
        [estimated] nicht bewiesen, geschätzt { $percent } %
       *[unproven] nicht bewiesen
    }
analysis-title = Analysebrett
analysis-show-threats = Drohungen zeigen, gerade (ger.) und ungerade (ung.)
analysis-help = Spiele für beide Seiten. Über jeder Spalte steht, was sie der Seite am Zug bringt: S für Sieg, R für Remis, N für Niederlage. Die Zahl sagt, wie viele Steine die Siegerseite noch braucht. Wo nichts bewiesen ist, schätzt eine Prozentzahl den Punkteanteil der Seite am Zug, wobei ein Remis halb zählt. Die Adresse dieser Seite enthält die Stellung:
analysis-paste = Züge, Link oder Brett einfügen
analysis-zero-based = Spalten zählen ab 0
analysis-load = Laden
analysis-play = Ab hier spielen
analysis-opponent = Gegen
analysis-friend = Freunde, per Link
analysis-mover = Seite am Zug
analysis-review = Diese Züge auswerten
analysis-preview-title =
    { $count ->
        [0] Vier in einer Reihe: das Analysebrett
        [one] Vier in einer Reihe: eine Stellung nach { $count } Zug
       *[other] Vier in einer Reihe: eine Stellung nach { $count } Zügen
    }
analysis-preview = Sieh, wohin jede Spalte führt, und spiele von dort weiter.

## The replies on the strategy page’s boards

lesson-wrong = Das ist nicht die Lösung.
lesson-other-win = Das gewinnt auch, ist aber nicht die gesuchte Lösung.
lesson-verdict =
    { $prospect ->
        [wins-in] Spalte { $column } gewinnt { in-moves }.
        [wins] Spalte { $column } gewinnt.
        [draws] Spalte { $column } führt zum Remis.
        [loses-in] Spalte { $column } verliert { in-moves }.
        [loses] Spalte { $column } verliert.
       *[unproven] Die Zeit reichte nicht, um Spalte { $column } zu beurteilen.
    }
lesson-reply-wins = Meister spielt Spalte { $column } und gewinnt.
lesson-reply = Meister spielt Spalte { $column }.

## Reviews

review-verdict =
    { $verdict ->
        [best] Bester Zug
        [good] Gut
        [second-best] Geht besser
        [slip] Ungenauigkeit
        [mistake] Fehler
        [blunder] Patzer
        [given] Vorgegeben
        [estimated] Schätzung
        [doubtful] Fragwürdig
       *[unproven] Unbewiesen
    }
review-draws = Nach diesem Zug endet die Partie bei bestem Spiel remis.
review-wins =
    { $moves ->
        [1] { colour-name } gewinnt.
       *[other] Damit gewinnt { colour-name } in { $moves } Zügen.
    }
review-still-wins = Der gespielte Zug gewinnt trotzdem, und zwar { in-moves }.
review-loses =
    { $moves ->
        [1] { colour-other } kann jetzt sofort gewinnen.
       *[other] { colour-other } kann jetzt in { $moves } Zügen den Sieg erzwingen.
    }
review-not-proven = Die Zeit reichte nicht für einen Beweis.
review-estimate = Nicht bewiesen. Geschätzt sind es { $percent } % für { colour-name }.
review-advice-draws = Spalte { $column } hätte das Remis gehalten.
review-advice-wins =
    { $moves ->
        [1] Mit Spalte { $column } hätte { colour-name } sofort gewonnen.
       *[other] Mit Spalte { $column } hätte { colour-name } bei bestem Spiel in { $moves } Zügen gewonnen.
    }
review-advice-holds-out =
    { $moves ->
        [one] Spalte { $column } hätte am längsten standgehalten: { colour-other } braucht dann { $moves } Zug.
       *[other] Spalte { $column } hätte am längsten standgehalten: { colour-other } braucht dann { $moves } Züge.
    }
review-advice-avoids = Spalte { $column } hätte das verhindert.
review-looks-better = Spalte { $column } sieht mit { $percent } % besser aus.
review-looks-best = sieht laut Schätzung am besten aus
idea-name =
    { $idea ->
        [missed_win] Sieg übersehen
        [missed_block] Nicht geblockt
        [under_threat] Unter eine Drohung gespielt
        [missed_double_threat] Zwei Drohungen übersehen
        [wasted_threat] Drohung verschenkt
        [odd_threat] Eine ungerade Drohung
        [even_threat] Eine gerade Drohung
        [zugzwang] Zugzwang, also kein sicherer Zug
        [lasting_threat] Eine bleibende Drohung
        [forcing_sequence] Eine zwingende Zugfolge
        [magic_seven] Die magische 7
        [middle] Der Kampf um die Mitte
       *[double_threat] Zwei Drohungen auf einmal
    }
idea-heading = { $name }.
idea-heading-missed = Verpasste Chance: { $name }.
idea-none = Nichts geht sofort schief, und keine einfache Idee erklärt es. Spiele die Fortsetzung nach, um zu sehen, wie es ausgeht.
idea-missed-win = { colour-name } hätte in Spalte { $column }, Zeile { $row } sofort gewinnen können.
idea-missed-block = { colour-name } drohte in Spalte { $column }, Zeile { $row } zu gewinnen. { colour-other } hätte dort blocken müssen.
idea-under-threat = { colour-name } kann jetzt auf diesen Stein setzen und in Spalte { $column }, Zeile { $row } gewinnen.
idea-wasted-threat = { colour-name } hatte eine Drohung in Spalte { $column }, Zeile { $row }. Dieser Stein landet darunter, also kann { colour-other } sie blocken.
idea-middle =
    { $count ->
        [one] Felder nahe der Mitte gehören zu mehr Reihen: Das Feld mit ✓ bot { colour-name } { $count } mögliche Reihe. Das gespielte Feld bietet nur { $fewer }.
       *[other] Felder nahe der Mitte gehören zu mehr Reihen: Das Feld mit ✓ bot { colour-name } { $count } mögliche Reihen. Das gespielte Feld bietet nur { $fewer }.
    }
idea-forcing = Folge den Zahlen auf dem Brett, ab Spalte { $played }. { colour-other } muss jeden Zug von { colour-name } blocken, bis einer zwei Drohungen auf einmal aufstellt.
idea-two-threats =
    { $moves ->
        [0] { colour-name } hat schon zwei Drohungen, die jetzt die Partie entscheiden.
        [1] Mit Spalte { $played } stellt { colour-name } zwei Drohungen auf einmal auf.
       *[other] Bei bestem Spiel stellt { colour-name } innerhalb von { $moves } Zügen zwei Drohungen auf einmal auf.
    }
idea-side-by-side = Die beiden liegen in den Spalten { $first } und { $second }, und { colour-other } kann nur eine blocken.
idea-stacked = Sie liegen in Spalte { $column } übereinander: Wer die untere blockt, öffnet die obere.
idea-magic-seven = Eine waagerechte und eine diagonale Reihe treffen sich wie bei einer 7 und enden übereinander in Spalte { $column }. Wer das untere Feld blockt, öffnet das obere.
idea-threat =
    { $moves ->
        [0] { colour-name } hat schon eine Drohung in Spalte { $column }, Zeile { $row }, die jetzt die Partie entscheidet.
        [1] Mit Spalte { $played } stellt { colour-name } eine Drohung in Spalte { $column }, Zeile { $row } auf.
       *[other] Bei bestem Spiel stellt { colour-name } innerhalb von { $moves } Zügen eine Drohung in Spalte { $column }, Zeile { $row } auf.
    }
idea-second-threat = Derselbe Zug stellt eine weitere in Spalte { $column }, Zeile { $row } auf.
idea-fewer-moves = { colour-other } darf nie direkt unter eine Drohung spielen und hat deshalb weniger sichere Züge.
idea-zugzwang = Wenn sich das Brett füllt, hat { colour-other } keine sicheren Züge mehr und muss unter die Drohung spielen.
idea-parity =
    { $colour ->
        [red] Ungerade Zeilen gehen am Ende meist an Rot, weil Rot anfängt.
       *[yellow] Gerade Zeilen gehen am Ende meist an Gelb, weil Gelb nach Rot zieht.
    }
idea-opened-hole = Auf diesen Stein kann { colour-name } jetzt setzen.
idea-left-hole = Ein Stein dort besetzt außerdem ein Feld, das { colour-name } braucht.
idea-stops-both = Mit dem besseren Zug entstehen die zwei Drohungen gar nicht erst.
line-choice = Züge zum Nachspielen
line-game = Partie
line-follows = Fortsetzung
line-better = Besserer Zug
line-heading =
    { $line ->
        [better_line] Statt Zug { $number }: Schritt { $step } von { $total }
       *[line] Nach Zug { $number }: Schritt { $step } von { $total }
    }
line-step =
    { $kind ->
        [win] { colour-name } spielt Spalte { $column } und gewinnt.
        [double_threat] { colour-name } spielt Spalte { $column } und hat zwei Drohungen auf einmal. { colour-other } kann nicht beide blocken.
        [no_safe_move] { colour-name } hat keinen sicheren Zug mehr. Spalte { $column } führt unter eine Drohung von { colour-other }, wie jede andere auch.
        [block_and_threat] { colour-name } blockt in Spalte { $column } und droht damit selbst zu gewinnen. { colour-other } muss blocken.
        [threat] { colour-name } spielt Spalte { $column } und droht zu gewinnen. { colour-other } muss blocken.
        [block] { colour-name } blockt in Spalte { $column }.
        [waiting_threat] { colour-name } spielt Spalte { $column } und stellt eine Drohung in Spalte { $holeColumn }, Zeile { $holeRow } auf. { colour-other } darf nicht direkt darunter spielen.
       *[quiet] { colour-name } spielt Spalte { $column }.
    }
review-winning-all-along = { colour-name } stand von Anfang an auf Gewinn.
review-drawn-all-along = Bei bestem Spiel war es die ganze Zeit remis.
review-lost-a-win =
    { $who ->
        [you] Du hast mit Zug { $number } aus einem Sieg eine Niederlage gemacht.
        [red] Rot hat mit Zug { $number } aus einem Sieg eine Niederlage gemacht.
       *[yellow] Gelb hat mit Zug { $number } aus einem Sieg eine Niederlage gemacht.
    }
review-lost-a-draw =
    { $who ->
        [you] Du hast mit Zug { $number } aus einem Remis eine Niederlage gemacht.
        [red] Rot hat mit Zug { $number } aus einem Remis eine Niederlage gemacht.
       *[yellow] Gelb hat mit Zug { $number } aus einem Remis eine Niederlage gemacht.
    }
review-let-a-win-slip =
    { $who ->
        [you] Du hast mit Zug { $number } aus einem Sieg ein Remis gemacht.
        [red] Rot hat mit Zug { $number } aus einem Sieg ein Remis gemacht.
       *[yellow] Gelb hat mit Zug { $number } aus einem Sieg ein Remis gemacht.
    }
review-won-anyway =
    { $who ->
        [you] Du hast gewonnen, aber man hätte dich stoppen können.
        [red] Rot hat gewonnen, wäre aber zu stoppen gewesen.
       *[yellow] Gelb hat gewonnen, wäre aber zu stoppen gewesen.
    }
review-costliest =
    { $who ->
        [you] Zug { $number } hat dich am meisten gekostet.
        [red] Zug { $number } hat Rot am meisten gekostet.
       *[yellow] Zug { $number } hat Gelb am meisten gekostet.
    }
review-most-doubtful =
    { $who ->
        [you] Schätzung: Zug { $number } war wohl dein schwächster.
        [red] Schätzung: Zug { $number } war wohl der schwächste von Rot.
       *[yellow] Schätzung: Zug { $number } war wohl der schwächste von Gelb.
    }
review-no-errors =
    { $who ->
        [you] Du hast keine Fehler gemacht.
        [red] Rot hat keine Fehler gemacht.
       *[yellow] Gelb hat keine Fehler gemacht.
    }
review-no-proven-errors =
    { $who ->
        [you] Bei dir ließ sich kein Fehler nachweisen.
        [red] Bei Rot ließ sich kein Fehler nachweisen.
       *[yellow] Bei Gelb ließ sich kein Fehler nachweisen.
    }
review-agreed-draw = Es wurde Remis vereinbart, obwohl { colour-name } auf Gewinn stand.
review-timed-out =
    { $position ->
        [won] { colour-name } hat in einer Gewinnstellung die Zeit überschritten.
       *[drawn] { colour-name } hat in einer Remisstellung die Zeit überschritten.
    }
review-resigned =
    { $position ->
        [won] { colour-name } hat in einer Gewinnstellung aufgegeben.
       *[drawn] { colour-name } hat in einer Remisstellung aufgegeben.
    }
review-threat = Drohung von { colour-name }
review-set-up = ein Stein, der für die Drohung noch kommt
review-sequence-move = Zug { $number } der Zugfolge
review-best-move = ein besserer Zug
review-move = { $number }. { colour-name }, Spalte { $column }
review-given = Dieser Zug war von Anfang an auf dem Brett.
review-working = Der Solver geht die Partie durch …
review-move-label = Zug { $number }: Spalte { $column }, { review-verdict }
review-chart-move =
    { $leader ->
        [red] Zug { $number }: Rot steht auf Gewinn.
        [yellow] Zug { $number }: Gelb steht auf Gewinn.
        [level] Zug { $number }: ausgeglichen.
        [estimated-red] Zug { $number }: Rot liegt wohl vorn.
        [estimated-yellow] Zug { $number }: Gelb liegt wohl vorn.
        [estimated-level] Zug { $number }: wohl ausgeglichen.
       *[unknown] Zug { $number }: unbekannt.
    }
review-chart = Wer auf Gewinn stand.
review-title = Auswertung: { $red } gegen { $yellow }
review-retry = Zug { $number } gegen Meister neu versuchen
review-side = Wessen Fehler gezeigt werden
review-errors-of =
    { $colour ->
        [red] Fehler von Rot
       *[yellow] Fehler von Gelb
    }
review-error = { $number }. { $name }
review-marks-note = Eine Drohung (!) ist ein leeres Feld, das eine Reihe vollenden würde. Die Steine dieser Reihe sind eingekreist, und + ist einer, der noch kommt. ✓ ist ein besserer Zug. „In 3 Zügen“ zählt nur die Züge der Siegerseite. <a href="/strategy">Die Ideen lernen</a>
review-accuracy-note = Für die Genauigkeit zählt ein bester Zug (✓) ganz und ein guter halb. Sie wird nur angezeigt, wenn alle Züge einer Seite bewiesen sind. Eine Ungenauigkeit (?!) übersieht einen Sieg oder eine Drohung, macht den Weg zum Sieg doppelt so lang oder die Verteidigung halb so lang. Ein Fehler (?) macht aus einem Sieg ein Remis, und ein Patzer (??) verliert. Wo nichts bewiesen ist, ist das Diagramm gestreift und zeigt eine Schätzung. Laut dieser Schätzung sieht ein fragwürdiger Zug (?!) deutlich schlechter aus als ein anderer.
review-analyse = Analysieren
review-back = Zurück zur Partie
review-another = Andere Partie auswerten
review-paste-lead = Füge eine Partie ein, egal woher. Der Solver findet für jede Seite den Zug, der sie am meisten gekostet hat, und zeigt, warum.
review-paste = Züge, ein Link oder eine Kaggle-Episode
review-own-games = Deine Partien auf dieser Website

## The coach, in a game against the AI

coach-heading =
    { $warning ->
        [lost-win] Coach: Du hättest den Sieg erzwingen können, aber Spalte { $column } verliert, wenn der Gegner perfekt spielt.
        [blunder] Coach: Du hättest das Remis halten können, aber Spalte { $column } verliert, wenn der Gegner perfekt spielt.
        [mistake] Coach: Du hättest den Sieg erzwingen können, aber Spalte { $column } reicht nur zum Remis.
        [slip] Coach: Du hattest einen viel besseren Zug als Spalte { $column }.
       *[doubtful] Coach: Spalte { $column } sieht laut Schätzung schwach aus.
    }
coach-marks = ! ist eine Drohung, + ein kommender Stein, ✓ ein besserer Zug.
coach-take-back = Zug zurück
coach-show = Zeig es mir
coach-next = Weiter
coach-again = Von vorn
coach-play-on = Zug behalten
coach-failed = Der Coach konnte deinen Zug nicht prüfen.

## Puzzles

puzzle-wrong = Spalte { $column } ist es nicht. Versuch es noch einmal.
puzzle-right = Richtig.
puzzle-shown = Es ist Spalte { $column }.
puzzle-reply = Der Gegner spielt Spalte { $column }.
puzzle-last-shown = Mit Spalte { $column } klappt es.
puzzle-solved = Gelöst!
puzzle-solved-after-shown = Genau. Weil dir ein Zug gezeigt wurde, zählt es nicht als gelöst.
puzzle-next = Nächstes Rätsel
puzzle-daily = Rätsel des Tages
puzzle-board = Rätsel
puzzle-daily-solved = Rätsel des Tages, schon gelöst
puzzle-own = Das hast du in einer Partie übersehen
puzzle-grade = Stufe { $grade } von 5
puzzle-reveal = Zug zeigen
puzzle-skip = Überspringen
puzzle-no-theme = Suche immer zuerst nach einem Sieg.
puzzle-danger = Die Gefahr
puzzle-idea = Die Idee
puzzle-learn = Die Ideen lernen
puzzle-streak = Tage in Serie
puzzle-solved-count = Gelöst
puzzle-first-try = Auf Anhieb
puzzle-next-idea = Nächste Idee
puzzle-any-idea = Beliebig
puzzle-missed-wins = Meine verpassten Siege
puzzle-next-grade = Nächste Stufe
puzzle-my-level = Mein Niveau
puzzle-none-missed = Keine verpassten Siege
puzzle-none-missed-note = Wenn du in einer Partie auf dem Brett 7 × 6 einen schnellen Sieg verpasst, wird daraus hier ein Rätsel. In deinen letzten Partien gibt es keines, das du nicht schon gelöst hast.
puzzle-no-more-missed = Keine verpassten Siege mehr
puzzle-no-more-missed-note = In deinen letzten Partien gibt es keine weiteren, die du nicht schon gelöst hast.
puzzle-others = Andere Rätsel
puzzle-theme-two-threats = Zwei Drohungen
puzzle-theme-stacked-threats = Drohungen übereinander
puzzle-theme-forcing-moves = Zwingende Züge
puzzle-theme-quiet-move = Ein stiller Zug
puzzle-theme-odd-threat = Ungerade Drohung
puzzle-theme-even-threat = Gerade Drohung
puzzle-theme-defend = Verteidigung
puzzle-win-in = { colour-name } zieht und gewinnt { in-moves }
puzzle-defend = { colour-name } am Zug. Nur ein Zug verliert nicht
