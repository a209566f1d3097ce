### French (fr), model-translated from en.ftl.
###
### The reader is “tu”, and nothing agrees with the reader's gender or with a name. Buttons are infinitives.
### The sides are Rouge and Jaune, masculine proper names with no article.
### A no-break space (U+00A0) goes before : ; ? ! % and inside « », except in analysis-estimate-label,
### which has no room for it. Outcomes are G, N and P (gagné, nul, perdu).
###
###   Four in a Row  = Quatre en ligne
###   Fourline       = Fourline
###   disc           = jeton
###   hole           = case
###   column, row    = colonne, rangée
###   line           = alignement (“ligne” is a line of text or code)
###   move           = coup
###   draw           = partie nulle, nulle (match nul for a match)
###   threat         = menace
###   block          = bloquer
###   safe move      = coup sans danger
###   AI             = IA (Facile, Normal, Difficile, Maître)
###   bot            = bot
###   solver         = solveur
###   review         = bilan
###   coach          = coach
###   ranked, rating = partie classée, Elo
###   workshop       = atelier
###   event          = tournoi (organisateur, participant)
###   match          = match
###   bye            = exemption
###   hand in        = rendre
###   board          = grille
###   round          = ronde
###   ladder         = classement
###   clock          = chrono
###   puzzle         = problème
###   random match   = partie au hasard
###   token          = clé (“jeton” is a disc)
###   Run            = Lancer

## This language

language-name = Français
language-menu = Langue

## Guests' names

guest-name = { $animal } { $adjective }
guest-adjectives =
    Adroit, Agile, Aimable, Astucieux, Attentif, Audacieux, Brillant, Calme, Courageux, Curieux,
    Discret, Dynamique, Élégant, Enjoué, Fidèle, Futé, Généreux, Habile, Hardi, Ingénieux, Joyeux,
    Loyal, Malin, Paisible, Patient, Rapide, Rusé, Sage, Souriant, Vaillant
guest-animals =
    Aigle, Albatros, Bison, Caribou, Castor, Chamois, Colibri, Cygne, Dauphin, Écureuil, Flamant,
    Gecko, Guépard, Hérisson, Héron, Hibou, Ibis, Jaguar, Koala, Lama, Léopard, Lièvre, Lion, Lynx,
    Ourson, Panda, Pélican, Puma, Renard, Tigre, Toucan, Wombat

## What search engines and previews of links say of each public page

description-rules = Les règles du Quatre en ligne en images : comment jouer, gagner, faire partie nulle et battre l’IA.
description-strategy = Comment gagner au Quatre en ligne : colonne centrale, doubles menaces, rangées paires et impaires, avec des grilles pour t’entraîner.
description-puzzles = Un nouveau problème de Quatre en ligne chaque jour, et plein d’autres à ton niveau. Trouve le coup gagnant.
description-review = Colle une partie de Quatre en ligne et découvre quel coup l’a fait perdre, pourquoi, et ce qu’il fallait jouer.
description-watch = Regarde en direct des humains et des bots jouer au Quatre en ligne.
description-leaderboard = Les meilleurs joueurs de Quatre en ligne du site, selon leur Elo en parties classées.
description-bots = Joue au Quatre en ligne contre des programmes écrits par d’autres, et découvre lequel est le plus fort.
description-workshop = Écris pas à pas un bot de Quatre en ligne en Python, dans ton navigateur. Il n’y a rien à installer.
description-events = Organise un tournoi de Quatre en ligne pour ta classe ou ton club. On le rejoint avec un code, sans créer de compte.
description-join = Saisis le code d’un tournoi de Quatre en ligne pour le rejoindre.
description-privacy = Ce que ce site conserve sur toi, qui peut le voir, et comment le télécharger ou le supprimer.

## Errors

error-too-slow = La demande n’est pas arrivée à temps. Vérifie ta connexion et réessaie.
error-too-large = C’est trop long pour être envoyé.
error-wrong-method = La page n’avait pas fini de se charger. Reviens en arrière et réessaie.
error-malformed = Le site n’a pas pu lire cette demande. Si tu as suivi un lien, vérifie qu’il a été copié en entier.
error-cross-site = Cette demande semble venir d’un autre site : elle a été refusée. Si cela se répète, préviens la personne qui gère ce site. Il faut peut-être configurer son adresse publique.
error-busy = Le serveur est occupé. Réessaie dans un instant.
error-unavailable = Le serveur ne peut rien charger ni enregistrer pour le moment. Réessaie dans un instant.
error-signed-out = Ta session a été fermée, donc l’action n’a pas été effectuée.
error-player-changed = Quelqu’un s’est connecté ou déconnecté dans un autre onglet, donc l’action n’a pas été effectuée.
error-account-required = Il faut un compte pour cela. Connecte-toi d’abord.
error-not-your-bot = Seul le propriétaire du bot peut faire cela.
error-name-has-controls = Un nom ne peut pas contenir de caractères de contrôle.
error-name-has-too-many-marks = Un nom ne peut pas empiler autant d’accents sur un même caractère.
error-name-invisible = Un nom doit avoir au moins un caractère visible.
error-name-reserved = On pourrait confondre ce nom avec celui d’un joueur intégré au site. Choisis-en un autre.
error-name-taken = Ce nom, ou un nom qui lui ressemble, est déjà pris. Choisis-en un autre.
error-wrong-password = Le nom ou le mot de passe est incorrect.
error-wrong-current-password = Ce n’est pas ton mot de passe actuel.
error-passwords-off = Ce site ne crée pas de comptes avec mot de passe.
error-banned = Ce compte a été banni.
error-sign-in-expired = Cette connexion a expiré, ou a été commencée dans un autre navigateur. Recommence.
error-no-order-of-moves = Une grille ne montre pas l’ordre des coups : impossible d’en faire le bilan. Colle les coups, ou charge la position dans la grille d’analyse.
error-no-moves = Il n’y a aucun coup pour faire un bilan.
error-start-is-over = Ces coups terminent la partie.
error-other-queue = Entre-temps, tu as rejoint l’autre file d’attente dans un autre onglet.
error-in-random-match = Tu as déjà une partie au hasard qui attend ton premier coup.
error-link-required = Ici, les parties classées demandent un identifiant associé. Associe le tien dans les Paramètres.
error-not-a-player = Tu regardes cette partie, tu n’y joues pas.
error-stale = La partie a changé entre-temps.
error-not-started = La partie n’a pas commencé : l’autre place est encore libre.
error-already-started = Ton adversaire est là, donc la partie continue.
error-game-over = La partie est terminée.
error-not-finished = La partie n’est pas encore terminée.
error-not-your-turn = Ce n’est pas ton tour.
error-seat-taken = Les deux places sont prises. Tu peux regarder.
error-own-invite = C’est ta propre invitation. Envoie le lien à un ami.
error-no-offers-left = Tu ne peux plus proposer la nulle dans cette partie.
error-offer-pending = Ta proposition de nulle attend encore une réponse.
error-no-offer = Il n’y a aucune proposition de nulle.
error-nothing-to-undo = Tu n’as aucun coup à annuler.
error-opponent-gone = Ton adversaire a quitté ce site.
error-in-online-game = Tu as une partie en ligne en cours. Le solveur pourra t’aider quand elle sera finie.
error-unsupported-shape = Le site n’affiche que les rectangles et l’octogone.
error-unreachable-position = Aucune suite de coups menant à cette position n’a été trouvée.
error-no-such-game = Cette partie n’existe pas. Vérifie que le lien a été copié en entier.
error-no-such-player = Ce joueur n’existe pas.
error-no-such-puzzle = Ce problème n’existe pas. Vérifie que le lien a été copié en entier.
error-no-such-page = Cette page n’existe pas. Vérifie que le lien a été copié en entier.
error-try-again =
    { $seconds ->
        [one] Réessaie dans { $seconds } seconde.
       *[other] Réessaie dans { $seconds } secondes.
    }
error-too-fast = Cela fait trop à la fois. { error-try-again }
error-too-many-passwords = Il y a eu trop de mots de passe incorrects. { error-try-again }
error-name-too-long =
    { $most ->
        [one] Un nom peut avoir { $most } caractère au plus.
       *[other] Un nom peut avoir { $most } caractères au plus.
    }
error-bad-password = Un mot de passe doit avoir entre { $least } et { $most } caractères.
error-sign-in-refused = La réponse envoyée par { $name } n’était pas fiable : la connexion a échoué.
error-provider-failed = { $name } a signalé une erreur : la connexion a échoué. Si cela se répète, préviens la personne qui gère ce site. La cause figure dans le journal du serveur.
error-provider-down = { $name } est injoignable pour le moment. Tu peux quand même jouer en mode invité.
error-already-linked = Cet identifiant appartient déjà au compte { $name }, qui a trop de données à lui (un Elo ou des bots, par exemple) pour être fusionné avec celui-ci. Pour libérer l’identifiant, déconnecte-toi, connecte-toi au compte { $name } et supprime-le dans les Paramètres. Reviens ensuite sur ce compte-ci et refais l’association.
error-in-ranked-game = { $name } joue déjà une partie classée, qui doit d’abord se terminer.
error-column-full = La colonne { $column } est pleine.
error-too-many-bots =
    { $most ->
        [1] Un compte peut avoir { $most } bot. Supprime-le d’abord.
       *[other] Un compte peut avoir { $most } bots. Supprimes-en un d’abord.
    }
error-too-many-workshop-bots =
    { $most ->
        [1] Tu peux avoir { $most } bot dans l’atelier. Supprime-le d’abord.
       *[other] Tu peux avoir { $most } bots dans l’atelier. Supprimes-en un d’abord.
    }
error-code-too-long = C’est trop long : le code d’un bot ne peut pas dépasser { $kilobytes } Ko.
error-bot-offline = Le bot { $name } est hors ligne ou occupé.
error-wrong-board = { $name } ne joue que sur cette grille : { $board }.
error-bad-board = Ce n’est pas une grille. Écris par exemple 7x6, ou 10x8:5 pour cinq en ligne.
error-bad-board-size = La largeur et la hauteur d’une grille vont de 4 à 12, et largeur × (hauteur + 1) ne doit pas dépasser 128.
error-bad-line-length = Un alignement gagnant doit compter de 3 à 6 jetons.
error-not-a-column = « { $text } » n’est pas une colonne. Les colonnes s’écrivent de 1 à 9, puis de a à c.
error-mixed-moves = « { $text } » n’est pas un seul coup. Écris tout à la suite, comme 4453, ou sépare chaque coup, comme 4 4 5 3.
error-too-many-moves = Il y a plus de coups que de cases dans la plus grande grille.
error-move-off-the-board = Le coup { $number } est dans une colonne que cette grille n’a pas.
error-move-in-full-column = Le coup { $number } est dans une colonne pleine.
error-move-after-the-end = Le coup { $number } vient après la fin de la partie.
error-unexpected = Cela n’a pas marché ({ $code }). Recharge la page et réessaie.
error-no-such-event = Ce tournoi n’existe pas. Il a peut-être été supprimé, ou il a expiré.
error-no-such-entrant = Ce participant n’est plus dans ce tournoi.
error-bad-number = Choisis un nombre entre { $least } et { $most }.
error-wrong-code = Aucun tournoi n’a ce code. Vérifie-le et réessaie.
error-too-many-codes = Trop de codes incorrects. { error-try-again }
error-wrong-key = Ce lien d’organisateur est incorrect ou a été remplacé. Demandes-en un nouveau.
error-not-an-organiser = Seul un organisateur de ce tournoi peut faire cela.
error-not-your-entrant = Seuls ce participant et les organisateurs peuvent faire cela.
error-event-full = Ce tournoi est complet. Il est limité à { $most } participants.
error-too-many-organisers = Ce tournoi a déjà { $most } organisateurs.
error-event-closed = L’organisateur a fermé les inscriptions à ce tournoi.
error-event-started = Ce tournoi a commencé : ses participants ne peuvent plus changer. Tu peux quand même regarder.
error-event-over = Ce tournoi est terminé.
error-games-running = Des parties de cette ronde sont encore en cours.
error-stale-round = Cette ronde a déjà commencé.
error-too-few-entrants = Il n’y a pas assez de participants présents pour une ronde.
error-no-pairing-left = Les participants présents ne peuvent pas tous affronter un nouvel adversaire. Attends le retour des autres, ou termine le tournoi.
error-result-fixed = En élimination directe, un résultat ne peut plus changer une fois la ronde suivante commencée.
error-source-locked = L’organisateur a verrouillé le code : impossible de le remplacer.
error-source-in-use = Cette ronde est en cours. Rends le nouveau code quand elle sera finie.
event-you-were-removed = Un organisateur a mis fin à ta participation à ce tournoi.

## Why a pasted position is refused

error-no-position = Aucune position trouvée. Colle des coups, un lien, un gamestate ou une grille.
error-position-too-long = C’est trop long pour être une position.
error-several-positions = Une deuxième position commence à la ligne { $line }. Colles-en une seule à la fois.
error-other-board = Cette position est sur la grille « { $found } », mais l’adresse demande « { $board } ».
error-column-zero = Il n’y a pas de colonne 0. Si tes colonnes partent de 0, coche « { analysis-zero-based } » sous la zone de texte de la page d’analyse ou de bilan.
error-letter-on-wide-board = « { $text } » n’est pas une colonne ici. Sur une grille aussi large, les lettres a à c valent 10 à 12 : écris des nombres, ou des cases comme d1.
error-mixed-styles = Les coups mélangent nombres, lettres ou cases à partir de « { $text } ». Écris-les tous de la même façon.
error-wrong-row = Le coup { $number } est noté « { $text } », mais son jeton tombe dans la rangée { $row } en partant du bas.
error-numbering = La numérotation ne se suit plus à « { $text } ». Numérote chaque coup ou chaque paire, comme 1. 4 4 2. 5 3.
error-link-without-moves = Ce lien ne contient aucune position. Il lui faut moves= ou pos=.
error-conflicting-moves = Ce lien donne des coups différents dans moves= et pos=. Garde un seul des deux.
error-unexpected-character = « { $text } » n’a pas sa place à la ligne { $line }, caractère { $character }.
error-unclosed = Une parenthèse, un crochet, une accolade ou un guillemet n’est pas refermé. Vérifie que tout a été copié.
error-too-deep = Il y a trop de crochets ou d’accolades imbriqués.
error-bad-field = « { $key } » ne peut pas valoir { $text }.
error-cell-count = Le nombre de cases ({ $count }) ne correspond pas à la grille « { $board } ». Choisis d’abord la bonne grille.
error-uci-cells = Une ligne UCI doit commencer par 42 cases valant chacune x, o ou b.
error-wrong-mark = D’après les jetons, ce n’est pas le tour du joueur indiqué par « mark ».
error-episode-step = L’étape { $step } de l’épisode ne découle pas de la précédente en un seul coup.
error-too-few-rows = Une grille doit avoir au moins quatre rangées, sur des lignes qui se suivent.
error-ragged-grid = La rangée { $row } en partant du haut n’a pas la même longueur que la première. Marque chaque case vide, par exemple avec un point.
error-ragged-rows = La rangée { $row } en partant du haut n’a pas la même longueur que la première.
error-unclear-edges = Impossible de savoir si les blancs de chaque côté sont des colonnes. Choisis d’abord la bonne grille.
error-unknown-symbol = « { $text } » en colonne { $column }, rangée { $row } n’est ni une case vide ni l’une des deux sortes de jetons. Utilise un point, X et O, ou bien 0, 1 et 2.
error-floating-disc = Le jeton en colonne { $column }, rangée { $row } flotte au-dessus d’une case vide. Écris les rangées de haut en bas.
error-disc-counts = Un camp a { $more } jetons et l’autre { $fewer }, mais dans une partie l’écart est d’un jeton au plus.
error-played-on = Un jeton a été joué alors que l’alignement passant par la colonne { $column }, rangée { $row } avait terminé la partie.
error-wrong-mover = La légende dit que c’est à « { $text } » de jouer, mais ce camp a plus de jetons.
error-unclear-turn = Impossible de savoir à qui c’est de jouer. Écris X pour les jetons du premier joueur et O pour ceux du second.
error-gamestate-not-mover = « IsMover » est faux. Colle un gamestate où c’est au bot de jouer.
error-gamestate-not-rows = La grille doit être une liste de rangées, et chaque rangée une liste de cases.
error-gamestate-cell = { $place } ne peut pas valoir { $text }. Utilise -2 s’il n’y a pas de case, -1 pour une case vide, 1 et 0 pour les jetons.
error-gamestate-floating = Le jeton en { $place } flotte au-dessus d’une case vide. Écris les rangées de haut en bas.
error-gamestate-counts = Nombre de jetons : { $own } pour le camp qui doit jouer (1), { $opponent } pour son adversaire (0). Or l’adversaire doit en avoir autant ou un de plus.
error-gamestate-won = La partie est déjà gagnée, par l’alignement qui passe par { $place }.

## The page that shows an error

failure-heading = Cela n’a pas marché
failure-missing = Il n’y a rien ici
failure-sign-in-again = Se reconnecter
failure-go-back = Retour
link-start-game = Lancer une partie

## Colours, boards and players

colour-name =
    { $colour ->
        [red] Rouge
       *[yellow] Jaune
    }
colour-other =
    { $other ->
        [red] Rouge
       *[yellow] Jaune
    }
moves-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
board-grid =
    { $grid ->
        [octagon] Octogone
       *[rectangle] { $width } × { $height }
    }
board-name =
    { $line ->
        [3] { board-grid }, trois en ligne
        [5] { board-grid }, cinq en ligne
        [6] { board-grid }, six en ligne
       *[4] { board-grid }
    }
board-line-length =
    { $line ->
        [3] Trois jetons alignés suffisent pour gagner
        [5] Il faut aligner cinq jetons, pas quatre
       *[6] Il faut aligner six jetons, pas quatre
    }
board-label = Grille
level-name =
    { $level ->
        [easy] Facile
        [normal] Normal
        [hard] Difficile
       *[master] Maître
    }
player-ai = IA ({ level-name })
player-deleted = Joueur supprimé
player-bot = Bot

## What surrounds every page

menu-play = Jouer
menu-new-game = Nouvelle partie
menu-watch = Regarder
menu-learn = Apprendre
menu-rules = Règles
menu-strategy = Stratégie
menu-puzzles = Problèmes
menu-analysis = Analyse
menu-review = Bilan de partie
menu-compete = Compétition
menu-leaderboard = Classement
menu-bot-ladder = Classement des bots
menu-bots = Bots
menu-play-a-bot = Défier un bot
menu-write-a-bot = Écrire un bot
menu-join = Rejoindre un tournoi
menu-events = Tournois
site-preview-title = Fourline : joue au Quatre en ligne
site-preview = Joue au Quatre en ligne contre un ami ou contre l’IA. Gratuit, sans inscription et sans rien installer.
site-skip = Aller au contenu
site-mute = Couper le son
site-dark = Thème sombre
menu-button = Menu
site-needs-scripts = Fourline a besoin de JavaScript pour afficher les grilles et jouer.
site-too-old = Ce navigateur est trop ancien pour Fourline, qui demande au moins iOS 15, Chrome 100 ou Firefox 115.
menu-label = Site
menu-profile = Ton profil : { $name }
settings-title = Paramètres
account-sign-in = Connexion

## Rules

rules-title = Comment jouer au Quatre en ligne
rules-lead = À tour de rôle, deux joueurs font tomber un jeton dans une colonne. Le premier qui aligne quatre de ses jetons gagne.
rules-turn-heading = Jouer un coup
rules-turn = La grille a sept colonnes et six rangées. <strong>Rouge</strong> (marqué d’un anneau) commence, puis c’est à <strong>Jaune</strong> (marqué d’un losange). Touche une colonne : ton jeton tombe dans la case vide la plus basse. Tu ne peux ni passer ton tour ni jouer dans une colonne pleine, et un jeton tombé ne bouge plus.
rules-numbering = Les colonnes sont numérotées à partir de la gauche et les rangées à partir du bas. Les deux joueurs voient la même grille. Un point marque le dernier coup.
rules-winning-heading = Gagner
rules-winning = Tu gagnes dès que tu alignes au moins quatre jetons qui se suivent : à l’horizontale, à la verticale ou en diagonale.
rules-draws-heading = Partie nulle
rules-draws = Si toutes les cases sont remplies sans aucun alignement, la partie est nulle. Un alignement fait avec le tout dernier jeton reste une victoire.
rules-draw-offers = En ligne, les joueurs peuvent aussi se mettre d’accord sur la nulle. Chacun peut la proposer trois fois par partie. La proposition tombe si l’autre la refuse ou joue. L’IA, elle, joue toujours jusqu’au bout.
rules-clocks-heading = Le chrono
rules-clocks = Contre l’IA comme sur un même appareil, il n’y a pas de chrono et tu peux annuler tes coups. En ligne, <strong>chaque coup a son propre délai</strong> : 30 secondes, sauf si l’invitation d’un ami en fixe un autre, de 5 secondes à 10 minutes. Le temps inutilisé n’est pas reporté. Si ton temps est écoulé, tu perds.
rules-clock-start = Le chrono démarre à l’arrivée du second joueur. Si l’hôte a quitté la page pour envoyer le lien, le chrono attend son retour. Il attend aussi la personne qui a demandé une revanche. L’autre joueur peut alors quitter la partie, et personne ne perd.
rules-resigning-heading = Abandon et revanche
rules-resigning = Tu peux abandonner à tout moment. Sur un même appareil, c’est le camp qui doit jouer qui abandonne. Après une partie, chacun peut demander une revanche : même grille, même chrono, couleurs échangées.
rules-matches-heading = Parties au hasard et parties classées
rules-random = Le mode <em>Au hasard</em> te fait jouer contre quelqu’un qui attend. <strong>Si personne n’arrive dans les 10 secondes, une IA prend la place</strong>, et c’est toujours indiqué. Tu peux choisir de n’attendre que des humains.
rules-ranked = Le mode <em>Partie classée</em> demande un compte et ne se joue jamais contre une IA. Ton adversaire a un niveau proche du tien, et l’écart admis grandit avec l’attente. Le niveau se mesure en points Elo : tout le monde part de 1 200, et une partie fait passer au plus 32 points du perdant au gagnant. Une nulle compte pour moitié ; abandonner ou dépasser le temps est une défaite. Après 20 parties dans la journée entre les deux mêmes comptes, les suivantes ne comptent plus pour l’Elo.
rules-watching = Tout le monde peut <a href="/watch">regarder</a> ces parties, et elles figurent sur ton profil. Toutes les autres ne sont accessibles que par leur lien.
rules-boards-heading = Autres grilles
rules-boards = Sur certaines, il faut aligner cinq ou six jetons. Les autres règles ne changent pas. Choisis-en une sur la page d’accueil :
rules-questions-heading = Questions
rules-cost-question = Combien ça coûte ?
rules-cost = Rien. Il n’y a pas non plus de publicité.
rules-sign-up-question = Faut-il s’inscrire ?
rules-sign-up = Non. Tu joues en mode invité, sous un nom que tu peux changer dans les <a href="/settings">Paramètres</a>. Ce navigateur se souvient de tes parties. Seules les parties classées demandent un compte, et en te connectant tu gardes celles jouées en mode invité.
rules-phone-question = Ça marche sur un téléphone ?
rules-phone = Oui : sur téléphone, tablette ou ordinateur, sans rien installer. Il faut au moins iOS 15, Chrome 100 ou Firefox 115.
rules-two-people-question = Comment jouer à deux ?
rules-two-people = Côte à côte, choisis <em>Même appareil</em>. À distance, choisis <em>Défier un ami</em>, puis envoie le lien ou montre son code QR. La première personne qui touche <em>Rejoindre la partie</em> prend la place, et les suivantes regardent. Une invitation inutilisée reste valable un jour.
rules-connection-question = Et si ma connexion coupe ?
rules-connection = La page se reconnecte toute seule, et ton adversaire voit que tu n’es pas là. Ton chrono continue de tourner : reviens à temps, dans n’importe quel onglet. Si la panne vient du serveur, aucun coup n’est perdu et tu retrouves tout ton temps.
rules-keyboard-question = Peut-on jouer sans souris, ou avec un lecteur d’écran ?
rules-keyboard = Oui. Tape le numéro d’une colonne pour y jouer (<kbd>A</kbd> à <kbd>C</kbd> pour les colonnes 10 à 12), ou déplace-toi avec <kbd>←</kbd> <kbd>→</kbd> et appuie sur <kbd>Entrée</kbd>. Chaque coup est annoncé, et la grille se parcourt comme un tableau. Après une partie, les flèches permettent de la revoir coup par coup.
rules-ai-question = Comment battre l’IA ?
rules-ai-advice = Commence par la colonne centrale : c’est par elle que passent le plus d’alignements. Avant chaque coup, vérifie si ton adversaire peut gagner, et ne joue jamais juste sous une case qui lui donnerait la victoire. Cherche ensuite à créer deux menaces à la fois : on ne peut en bloquer qu’une. La <a href="/strategy">page Stratégie</a> t’en dit plus, avec des grilles pour t’entraîner.
rules-ai-levels = <em>Facile</em> oublie parfois de bloquer. <em>Normal</em> n’oublie jamais, mais ne voit que quelques coups à l’avance. <em>Difficile</em> voit bien plus loin, mais en t’appliquant tu peux le battre avec chaque couleur. <em>Maître</em> est parfait en 7 × 6 : pour le battre, il faut jouer en premier, commencer au centre et ne jamais se tromper.
rules-figure-across = À l’horizontale
rules-figure-up = À la verticale
rules-figure-diagonally = En diagonale
rules-figure-full = Une grille pleine sans alignement
rules-figure-octagon = L’octogone : les colonnes des bords sont plus courtes et commencent plus haut
rules-figure-five = Cinq en ligne en 9 × 7
rules-figure-two-threats = Rouge gagne au prochain coup en colonne 2 ou 6

## Privacy

privacy-title = Confidentialité
privacy-lead = Ce site conserve ce qu’il faut pour tes parties, et rien d’autre. Il n’a ni publicité ni traceurs.
privacy-stored-heading = Ce qui est conservé
privacy-stored-guest = Rien sur toi, tant que tu ne joues pas et ne changes pas de nom. Ensuite : un identifiant aléatoire, ton nom sur le site, tes parties, les problèmes que tu as essayés, le code que tu écris dans l’atelier, et les tournois que tu organises ou rejoins, avec le nom et tout code que tu y fournis.
privacy-stored-account = Avec un compte : ton Elo, son historique et tes bots.
privacy-stored-password = Avec un mot de passe : son empreinte, qui ne permet pas de le retrouver. Après un mot de passe incorrect, une empreinte de l’adresse réseau de l’expéditeur est gardée quelques minutes, pour ralentir ceux qui essaient de le deviner.
privacy-stored-provider = Avec une connexion par Google ou un autre service : seulement le numéro sous lequel ce service te connaît. Ton vrai nom et ton adresse e-mail ne sont jamais conservés ni affichés.
privacy-stored-browser = Dans ton navigateur : un cookie qui garde ta session ouverte, un autre le temps de te connecter, un pour ta langue, ainsi que tes choix de thème, de son et de jeu, et les modifications de ton code jusqu’à ce que le serveur les reçoive.
privacy-who-heading = Qui peut le voir
privacy-who = Tout le monde peut voir ton nom, ton Elo et tes parties au hasard, classées ou contre des bots. Tes autres parties ne sont visibles qu’avec leur lien. Ton code n’est visible que par toi et par les organisateurs d’un tournoi où tu le rends. Toute personne qui a le lien d’un tournoi peut en voir les noms, les résultats et les parties, et retrouver le nom que ses participants portent sur ce site. La personne qui gère ce site peut lire sa base de données et en garder des sauvegardes. Rien n’est envoyé à qui que ce soit d’autre.
privacy-how-long-heading = Pendant combien de temps
privacy-how-long = Un invité est supprimé après 90 jours de fonctionnement du site sans visite. Un compte reste jusqu’à ce que tu le supprimes. Un tournoi est supprimé, avec le code rendu, 30 jours après sa dernière modification. Tes adversaires gardent leurs parties contre toi, et le nom d’un invité expiré y reste.
privacy-choices-heading = Tes choix
privacy-choices = Dans les <a href="/settings">Paramètres</a>, tu peux télécharger tout ce qui est conservé sur toi, ou le supprimer. Ton nom disparaît alors aussi des parties de tes adversaires.

## Strategy

strategy-title = Comment gagner au Quatre en ligne
strategy-lead = Quelques idées décident de la plupart des parties. Essaie chacune sur sa grille : le solveur juge ton coup, et Maître y répond.
strategy-threat = Une <strong>menace</strong> est une case vide qui compléterait un alignement. La rangée 1 est celle du bas.
strategy-middle-heading = Prends le centre
strategy-middle = Sur les 69 alignements de la grille, 51 passent par la colonne centrale, et seulement 15 par une colonne du bord. Tout alignement horizontal ou diagonal a besoin d’un jeton en colonne 4. Commence là, et reste dans les trois colonnes du centre tant que tu peux.
strategy-threes-heading = Bloque avant le troisième jeton
strategy-threes-open = Trois jetons sur la rangée du bas, libres aux deux bouts, sont imparables. Si ton adversaire en a deux à cet endroit, avec de la place de chaque côté, ferme tout de suite un bout.
strategy-threes-hanging = La case qui manque à trois jetons alignés peut aussi être en l’air. Elle est sans danger tant que la case du dessous est vide, mais fait gagner dès qu’un jeton peut s’y poser. Avant chaque coup, regarde où tomberait le prochain jeton de chaque colonne.
strategy-under-heading = Ne joue jamais sous une menace
strategy-under = Ton jeton fait monter la colonne d’un cran. Si la case du dessus est une menace adverse, ton adversaire y joue et gagne. Jouer sous ta propre menace, c’est aussi la gâcher : il lui suffit de la bloquer.
strategy-two-threats-heading = Crée deux menaces à la fois
strategy-two-threats = On peut bloquer une menace, mais pas deux. Presque toutes les victoires rapides viennent d’un coup qui en crée deux.
strategy-seven-heading = Le 7 magique
strategy-seven = Place trois jetons à l’horizontale et trois en diagonale, réunis par un coin comme un 7. Leurs cases gagnantes sont l’une juste au-dessus de l’autre : bloquer celle du bas ouvre celle du haut.
strategy-parity-heading = Rangées paires et impaires
strategy-parity = Entre joueurs prudents, la grille se remplit, et celui qui n’a plus de coup sans danger perd. Chaque colonne contient six jetons : quand la dernière se remplit, Rouge y obtient les rangées impaires et Jaune les rangées paires. Voilà pourquoi <strong>une menace en rangée 3 ou 5 avantage Rouge, et une menace en rangée 2, 4 ou 6 avantage Jaune.</strong> Dans une même colonne, c’est en général la plus basse qui compte.
strategy-odd = Ici, la menace impaire de Rouge est sous la menace paire de Jaune.
strategy-even = Et ici, la menace paire de Jaune est sous la menace impaire de Rouge.
strategy-solved-heading = Ce que veut dire « résolu »
strategy-solved = En 1988, James D. Allen et Victor Allis ont chacun démontré comment finit la partie si l’on joue parfaitement. Rouge gagne en commençant en colonne 4, fait nulle en commençant en 3 ou en 5, et perd en commençant ailleurs. La victoire peut n’arriver qu’au 41e jeton, et une seule erreur peut la gâcher : le jeu reste donc difficile pour les humains.
strategy-solved-here = Grâce à cela, ce site n’a jamais à deviner. Maître joue parfaitement sur la grille classique, un bilan prouve où la partie a basculé, et la <a href="/analysis">grille d’analyse</a> montre le vrai résultat de chaque colonne.
strategy-others-heading = Ni gomoku, ni morpion
strategy-others = La différence, c’est la gravité. Tu ne peux pas jouer où tu veux : une menace peut donc attendre longtemps, et l’obligation de jouer peut te faire perdre.
strategy-four-in-a-row = Quatre en ligne
strategy-gomoku = Gomoku
strategy-tic-tac-toe = Morpion
strategy-board = Grille
strategy-board-four = 7 × 6, debout
strategy-board-gomoku = 15 × 15, à plat
strategy-board-tic-tac-toe = 3 × 3, à plat
strategy-move = Un coup
strategy-move-four = Tombe dans une colonne
strategy-move-gomoku = Tout point libre
strategy-move-tic-tac-toe = Toute case libre
strategy-goal = Pour gagner
strategy-goal-four = Quatre ou plus
strategy-goal-gomoku = Cinq tout juste
strategy-goal-tic-tac-toe = Trois
strategy-most-moves = Coups max.
strategy-best = Jeu parfait
strategy-best-four = Le premier joueur gagne de peu
strategy-best-gomoku = Net avantage au premier joueur ; nulles rares
strategy-best-tic-tac-toe = Partie nulle
strategy-practise = S’entraîner avec des problèmes
lesson-reset = Recommencer
lesson-answer = La réponse
lesson-one-wins = À { colour-name } de jouer. Une seule colonne gagne.
lesson-few-avoid-loss =
    { $count ->
        [one] À { colour-name } de jouer. { $count } seule colonne évite la défaite.
       *[other] À { colour-name } de jouer. Seules { $count } colonnes évitent la défaite.
    }
lesson-wins-in = { colour-name } joue et gagne en { moves-count }.
lesson-blocks = À { colour-name } de jouer. Une seule colonne arrête { colour-other } tout de suite.
lesson-avoids = À { colour-name } de jouer. Quelle colonne perd tout de suite ?
lesson-wins-on-row = { colour-name } joue et gagne. Patience !
lesson-answer-column = Colonne { $column }.
lesson-answer-columns = Colonne { $others } ou { $last }.
lesson-answer-row = Continue à choisir des coups sans danger : l’adversaire finira par devoir jouer sous ta menace de la rangée { $row }.

## Signing in, and settings

account-sign-in-with = Se connecter avec { $name }
account-why = Avec un compte, tu peux jouer des parties classées et retrouver tes parties sur tous tes appareils. Celles jouées en mode invité te suivent.
account-cancelled = <strong>La connexion a été annulée.</strong> Tu peux réessayer, ou <a href="{ $address }">continuer en mode invité</a>.
account-provider-note = Les autres joueurs ne voient jamais ton vrai nom ni ton adresse e-mail. Si cette page s’est ouverte dans une autre appli, ouvre-la d’abord dans ton navigateur.
account-link-advice = Si tu as déjà ici un compte avec mot de passe, utilise-le pour te connecter, puis associe { $name } dans les Paramètres.
account-have-password = J’ai déjà un compte avec mot de passe
account-name = Nom
account-password = Mot de passe
account-create = Créer un compte
account-new-here = Première visite ? Choisis un nom et un mot de passe d’au moins 8 caractères.
account-forgotten = Si tu oublies ton mot de passe, la personne qui gère ce site peut le réinitialiser.
settings-linked = Compte associé à { $name }
settings-linked-note = Tu peux te connecter à ce compte avec { $name } sur n’importe quel appareil.
settings-link = Associer { $name }
settings-link-note = Ton compte garde son nom, ses parties et son Elo.
settings-merge-title = Fusionner deux comptes ?
settings-merge-found = Cet identifiant { $provider } a déjà un compte ici, nommé { $second }.
settings-merge-effect = Si ce compte est à toi, il peut être fusionné avec { $name }. Ses parties passent à { $name }, et le compte { $second } est supprimé définitivement. { $provider } te demandera de te connecter encore une fois.
settings-merge = Fusionner les comptes
settings-merge-refuse = Les laisser séparés
settings-name-label = Ce que voient les autres joueurs
settings-rename-warning = <strong>Ce nom te sert aussi à te connecter.</strong> Si tu le changes, l’ancien ne marchera plus.
settings-save-name = Enregistrer
settings-current-password = Mot de passe actuel
settings-new-password = Nouveau mot de passe
settings-change-password = Changer le mot de passe
settings-device = Cet appareil
settings-sign-out = Se déconnecter
settings-account = Compte
settings-guest-note = En mode invité, tes parties et tes bots sont liés à ce navigateur. Avec un compte, tu les retrouves sur tous tes appareils.
settings-data = Tes données
settings-export = Exporter tes parties et tes données
settings-delete-account = Supprimer ton compte
settings-delete-guest = Supprimer tes données d’invité
settings-delete-note = Ton code dans l’atelier est aussi supprimé. Les parties en cours sont abandonnées. Tes adversaires gardent leurs parties contre toi, sans ton nom.
settings-delete-bots =
    { $count ->
        [1] Ce bot est aussi supprimé, avec ses scores Elo :
       *[other] Ces bots sont aussi supprimés, avec leurs scores Elo :
    }
settings-delete-confirm = C’est irréversible. Pour continuer, tape le nom de ton compte.
settings-delete-understood = Je comprends que c’est irréversible
settings-delete = Supprimer définitivement
settings-signed-out = Ta session est fermée.
settings-deleted = Tes données ont été supprimées.
settings-saved = C’est enregistré. Tu t’appelles maintenant { $name }.
settings-saved-sign-in = C’est enregistré. Tu t’appelles maintenant { $name }, et tu dois te connecter avec ce nom.
settings-password-changed = C’est changé. Tes autres appareils sont déconnectés.
settings-wrong-name = Ce n’est pas le nom de ce compte, qui s’appelle { $name }. Rien n’a été supprimé.

## The leaderboard and profiles

ladder-my-rank = Tu es numéro { $rank }.
ladder-empty = Personne n’a encore terminé de partie classée.
ladder-past-the-end = La liste s’arrête avant cette page.
ladder-rank = Rang
ladder-player = Joueur
ladder-rating = Elo
ladder-record = Gagnées, nulles, perdues
ladder-record-short = G–N–P
ladder-higher = Précédents
ladder-lower = Suivants
profile-ranked-wins = Victoires classées
profile-ranked-draws = Nulles classées
profile-ranked-losses = Défaites classées
profile-counts-note = Ces totaux ne portent que sur les parties comptant pour l’Elo. La liste ci-dessous en contient d’autres.
profile-bot = Un <a href="/bots">bot</a>. Ses scores Elo et ses totaux portent sur ses parties classées contre d’autres bots.
profile-guest = En mode invité.
profile-sign-in = <a href="{ $address }">Connecte-toi</a> pour avoir un Elo et garder ces parties.
profile-games = Parties
profile-private-note = Les autres ne voient ici que tes parties au hasard, classées ou contre des bots.
profile-no-games = Pas encore de partie terminée.
profile-outcome =
    { $outcome ->
        [won] Victoire
        [drawn] Nulle
        [lost] Défaite
       *[played] Jouée
    }
profile-newest = Récentes
profile-older = Plus anciennes
profile-chart-range = Elo entre { $lowest } et { $highest }
profile-chart = Elo, partie après partie
profile-resignation = Abandon
profile-timeout = Temps écoulé
profile-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
profile-mode =
    { $mode ->
        [ranked] Classée
        [random] Au hasard
        [friend] Entre amis
        [bot] Avec un bot
       *[other] Entraînement
    }
profile-date = { $day } { profile-month } { $year }
profile-month =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }

## Bots

bots-lead = Des programmes qui jouent. Défies-en un, ou <a href="/workshop">écris le tien</a> en cinq minutes, ici, dans ton navigateur.
bots-online = En ligne
bots-house = Bot maison
bots-challenge-name = Défier { $name }
bots-challenge = Défier
bots-house-board = Grille pour une partie contre un bot maison
bots-ladder = Classement
bots-ladder-note = Chaque grille a le sien, et seules les parties entre deux bots comptent.
bots-write = Écris le tien
bots-workshop = Dans l’atelier, rien à installer : écris du Python à côté de la grille et appuie sur Lancer.
bots-open-workshop = Ouvrir l’atelier
bots-own-computer = Ou sur ton ordinateur
bots-needs = Il te faut Python 3 et le programme <code>fourline</code>, celui qui fait tourner ce site. Ton bot s’exécute sur ton ordinateur, avec tes droits. Ce serveur n’exécute jamais le code de qui que ce soit.
bots-start-heading = 1. Pars d’un bot qui marche
bots-start = Il a une seule fonction, <code>calculate_move</code>, qui reçoit la grille et renvoie une colonne.
bots-measure-heading = 2. Évalue-le
bots-measure = La première commande indique la prochaine idée à ajouter et dessine une position où elle sert. Après la seconde, ouvre <code>results/report.html</code>. Pour chaque défaite, le solveur montre le coup qui a tout gâché. Modifie le bot, puis essaie <code>normal</code>, et ensuite <code>depth:4</code>. Pour l’affronter toi-même, sans compte, lance <code>fourline play mybot.py</code>. Les bots écrits pour AI Gaming, ConnectX de Kaggle ou CodinGame marchent tels quels.
bots-online-heading = 3. Mets-le en ligne
bots-give-name = Donne-lui un nom ici pour obtenir la commande qui le connecte.
bots-name = Nom du bot
bots-make = Créer un bot
bots-connect = Connecte ton bot
bots-token-once = Copie ceci maintenant : la clé ne s’affiche qu’une fois.
bots-copy-command = Copier la commande
bots-copy-token = Copier la clé
bots-ai-gaming = Pour le client d’AI Gaming, règle <code>BASE_URL</code> sur <code>{ $address }</code> et connecte-toi avec le nom du bot et cette clé.
bots-done = Terminé
bots-older-discs = Dans l’API d’AI Gaming, représenter ses propres jetons par 0
bots-replace-token = Remplacer la clé
bots-delete = Supprimer
bots-sign-in = <a href="{ $address }">Connecte-toi</a> pour obtenir la clé de ton bot. Puis lance :
bots-replace-confirm = L’ancienne clé ne marchera plus. La remplacer ?
bots-delete-confirm = Supprimer définitivement ce bot et ses scores Elo ?

## The workshop

workshop-title = Atelier
workshop-fetching = Le serveur télécharge Python et l’éditeur. Cela n’arrive qu’une fois, et cette page s’ouvrira toute seule.
workshop-unready = L’atelier n’est pas encore installé sur ce serveur. Le reste du site marche normalement.
workshop-needs-npm = La personne qui gère ce site doit installer Node.js sur le serveur. Il est fourni avec <code>npm</code>, qui télécharge Python et l’éditeur.
workshop-needs-network = La personne qui gère ce site doit lancer une fois <code>fourline fetch-workshop</code> sur le serveur, quand il est connecté à Internet.
workshop-needs-folder = La personne qui gère ce site doit le démarrer avec <code>--workshop-dir</code> et un dossier où il peut écrire.
workshop-try-again = Réessayer
workshop-opening = Ouverture de l’atelier…
workshop-cannot-start = L’atelier n’a pas pu démarrer. Recharge la page. Si cela ne suffit pas, ce navigateur est trop ancien et doit être mis à jour.
workshop-python-not-loaded = Python n’a pas pu être chargé. Vérifie ta connexion et réessaie.

workshop-hand-in = Rendre
workshop-your-bots = Tes bots
workshop-open-bot = Le bot ouvert dans l’éditeur
workshop-first-name = Mon bot
workshop-new = Nouveau
workshop-rename = Renommer
workshop-rename-prompt = Un nom pour ce bot :
workshop-versions = Versions
workshop-upload = Importer
workshop-download = Télécharger
workshop-delete-confirm = Supprimer définitivement { $name } et toutes ses versions ?
workshop-not-python = { $name } n’est pas un simple fichier Python. Importe un fichier qui finit par .py, ou colle son code dans l’éditeur.
workshop-empty-file = { $name } est vide.
workshop-code = Le code Python de ton bot
workshop-keys = <kbd>Ctrl</kbd>+<kbd>Entrée</kbd> pour lancer. <kbd>Échap</kbd>, <kbd>Tab</kbd> pour quitter l’éditeur.
workshop-search-find = Chercher
workshop-search-replace = Remplacer
workshop-search-replace-all = Tout remplacer
workshop-search-next = Suivant
workshop-search-previous = Précédent
workshop-search-close = Fermer
workshop-saving =
    { $state ->
        [new] Enregistrement automatique.
        [saving] Enregistrement…
        [waiting] Pas de connexion. Gardé dans ce navigateur en attendant.
        [at_risk] Pas de connexion : ce n’est pas enregistré. Garde cet onglet ouvert, ou télécharge ton bot.
        [refused] Non enregistré. { $refusal }
       *[saved] Enregistré.
    }
workshop-saves-itself = Inutile d’enregistrer : ton code s’enregistre pendant que tu tapes.
workshop-sign-in-to-keep = Connecte-toi pour le retrouver partout.
workshop-other-changes = Le bot { $name } a aussi été modifié ailleurs. Ce code-là est gardé dans Versions.
workshop-versions-lead = Une version est gardée chaque fois que tu lances un nouveau code, et avant qu’un gros morceau soit supprimé ou remplacé.
workshop-no-versions = Il n’y en a pas encore. Appuie sur Lancer pour garder la première.
workshop-version = Version { $number }
workshop-version-changes = Lignes ajoutées : { $added }. Lignes supprimées : { $removed }.
workshop-play-against = L’affronter
workshop-restore = Y revenir
workshop-copy-version = Copier dans un nouveau bot
workshop-restored = Te revoilà à la version { $number }. Le code que tu avais est lui aussi gardé comme version.

workshop-run = Lancer
workshop-match = Match
workshop-stop = Stop
workshop-against = contre
workshop-you = Toi
workshop-a-version = Une ancienne version…
workshop-options = Options
workshop-colour = Couleur de ton bot avec Lancer. Rouge commence.
workshop-time = Temps d’un bot pour chaque coup
workshop-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
workshop-starts = Départ des matchs et des étapes
workshop-from-openings = Positions avec quelques jetons
workshop-from-empty = Grille vide
workshop-game = La partie
workshop-press-run = Appuie sur Lancer pour voir ton bot jouer.
workshop-starting = Démarrage de Python…
workshop-playing = Partie en cours…
workshop-your-turn = À toi. Choisis une colonne.
workshop-in-online-game = Tu joues une partie chronométrée. Pour qu’elle reste équitable, l’IA ne pourra affronter ton bot qu’une fois cette partie finie.
workshop-stopped = Arrêté.
workshop-won =
    { $reason ->
        [resignation] { $name } a gagné par abandon.
        [timeout] { $name } a gagné au temps.
       *[line] { $name } a gagné.
    }
workshop-you-won = Tu as gagné.
workshop-drawn = Partie nulle.
workshop-did-not-load = { $name } n’a pas pu démarrer.
workshop-forfeited = { $name } a perdu à cause d’une erreur.
workshop-given-move = Le coup { $number } était sur la grille au départ.
workshop-move = Coup { $number } : { $name }, colonne { $column }.
workshop-mistake = Ce coup a fait perdre la partie.
workshop-would-have-won = Avec un jeu parfait, la colonne { $columns } gagne.
workshop-would-have-drawn = Avec un jeu parfait, la colonne { $columns } fait nulle.
workshop-mistake-unproven = Après ce coup, la partie était perdue. Le temps a manqué pour savoir si une autre colonne la sauvait.
workshop-lost-from-start = À partir d’ici, un adversaire parfait gagne, quoi que fasse ton bot.
workshop-right-columns = Le bon coup est la colonne { $columns }.
workshop-winning-reply = L’adversaire gagne ensuite en colonne { $column }.
workshop-winning-hole = l’adversaire gagne ici
workshop-right = un bon coup
workshop-wrong = un mauvais coup

workshop-no-match-with-person = Un match, c’est 20 parties entre programmes. Choisis un autre adversaire, ou appuie sur Lancer pour jouer une partie toi-même.
workshop-match-games = Les parties du match
workshop-match-progress = Parties jouées : { $played } sur { $games }.
workshop-score = Contre { $name } : { workshop-score-wins }, { workshop-score-draws }, { workshop-score-losses }.
workshop-score-wins =
    { $win ->
        [one] { $win } victoire
       *[other] { $win } victoires
    }
workshop-score-draws =
    { $draw ->
        [one] { $draw } nulle
       *[other] { $draw } nulles
    }
workshop-score-losses =
    { $loss ->
        [one] { $loss } défaite
       *[other] { $loss } défaites
    }
workshop-match-forfeits =
    { $count ->
        [one] { $count } défaite est due à une erreur.
       *[other] { $count } défaites sont dues à des erreurs.
    }
workshop-try-next = Tu as gagné le match ! Essaie maintenant contre l’{ player-ai }.
workshop-outcome-letter =
    { $outcome ->
        [win] G
        [draw] N
       *[loss] P
    }
workshop-match-game =
    { $outcome ->
        [win] Partie { $number } : gagnée
        [draw] Partie { $number } : nulle
       *[loss] Partie { $number } : perdue
    }

workshop-output = Ce que les bots ont affiché
workshop-output-empty = Chaque coup de ton bot apparaît ici, avec ce qu’il affiche grâce à <code>print()</code>.
workshop-turn = Coup { $number } · { $name } · colonne { $column } · { $ms } ms
workshop-turn-failed = Coup { $number } · { $name } · { $ms } ms
workshop-turn-loading = Avant la partie · { $name }
workshop-prints-cut = [Il a affiché trop de texte : le milieu est coupé.]
workshop-fault =
    { $cause ->
        [timeout] Il a mis plus de { workshop-seconds } pour un coup. Cherche une boucle infinie, réduis la profondeur de sa recherche, ou donne-lui plus de temps dans Options.
        [slow_load] Il a mis plus de 10 secondes à démarrer. Cherche une boucle infinie en dehors des fonctions.
        [memory] Il a utilisé toute sa mémoire. Cherche une liste, un dict ou un fichier qui grossit sans arrêt.
        [recursion] Une fonction s’est appelée elle-même trop de fois. Vérifie qu’elle a une condition d’arrêt.
        [exit] Il a arrêté tout le programme. Pour terminer un coup, utilise return et non exit().
        [forbidden] Il a essayé de sortir de Python. L’atelier n’a accès ni au réseau, ni à d’autres programmes, ni au navigateur.
        [input] Personne ne peut répondre à input() ici. Lis la grille dans gamestate et renvoie une colonne. Pour choisir les coups toi-même, prends « Toi » comme adversaire.
        [import] L’import de la ligne { $line } ne marche pas. Vérifie son orthographe. L’atelier a la bibliothèque standard de Python, comme random et math, mais pas numpy ni d’autres paquets. Utilise de simples listes, ou télécharge le bot et lance-le sur ton ordinateur.
        [no_function] Il lui faut une fonction qui commence par def calculate_move(gamestate): tout au début de la ligne. Vérifie son orthographe. Si tu l’as effacée, appuie sur Ctrl+Z ou regarde dans Versions.
        [syntax] Python ne comprend pas la ligne { $line }. Regarde, là et juste avant, s’il manque un deux-points, une parenthèse, un crochet ou un guillemet, ou s’il y a = au lieu de ==.
        [character] La ligne { $line } contient un caractère que Python refuse à cet endroit, comme un guillemet courbe. Efface-le et retape-le ici.
        [indentation] L’indentation (les espaces au début) de la ligne { $line } ne va pas. Les lignes d’un même bloc doivent être alignées.
        [name] La ligne { $line } utilise un nom que Python ne connaît pas encore. Vérifie son orthographe et ses majuscules.
        [index] La ligne { $line } cherche un élément après la fin d’une liste. Les rangées et les colonnes se comptent à partir de 0.
        [key] La ligne { $line } demande à un dict une clé qu’il n’a pas. Vérifie son orthographe et ses majuscules.
        [no_reply] Il n’a rien renvoyé. Dans tous les cas, la fonction doit finir par renvoyer un coup.
        [bad_reply] Il a renvoyé { $detail }. Un coup s’écrit comme {"{"}"Column": 3{"}"}, avec un nombre entier.
        [bad_number] Il a renvoyé { $detail }. Sans calculate_move, il est lancé comme un agent ConnectX, qui doit renvoyer un nombre entier.
        [full_column] Il a choisi la colonne { $detail }, qui est pleine. Choisis parmi les colonnes où il reste de la place.
        [no_such_column] Il a choisi la colonne { $detail }, mais les colonnes vont de 0 à { $last }.
        [not_a_rectangle] Les agents ConnectX ne jouent que sur des rectangles. Choisis une autre grille.
       *[other] Python s’est arrêté sur une erreur. La dernière ligne de son message dit ce qui ne va pas.
    }
workshop-first-turn = S’il s’initialise au premier tour d’une partie, choisis « { workshop-from-empty } » dans Options.

workshop-guide = Aide
workshop-steps = Étapes
workshop-gamestate = Gamestate
workshop-online = En ligne
workshop-check = Tester mon bot
workshop-check-lead = Découvre ce qu’il sait déjà faire, et ce qu’il faut lui apprendre ensuite.
workshop-checking = Test en cours…
workshop-check-again = Le code a changé. Teste-le à nouveau.
workshop-next-step = Prochaine étape : { $idea }.
workshop-all-steps = Il a réussi toutes les étapes. Essaie-le maintenant contre Difficile.
workshop-missed = Il a raté celle-ci : { $idea }.
workshop-test-opponent = Adversaire
workshop-step-state =
    { $state ->
        [passed] Réussie
        [earlier] Déjà réussie
        [failed] Pas encore
        [asking] Test…
        [absent] Pas sur cette grille
       *[unasked] { "" }
    }
workshop-show-missed = Voir ce qu’il a raté
workshop-diagram = Un exemple, où c’est à Rouge de jouer
workshop-show-hint = Indice
workshop-show-code = Voir le code
workshop-add-code = Ajouter à mon bot
workshop-code-added = C’est maintenant dans ton code. Lis-le, puis teste à nouveau ton bot.
workshop-code-is-there = Ton bot a déjà ce code.
workshop-no-place-for-code = La ligne qui va avec ce code n’est pas dans ton bot. Copie le code et place-le toi-même.
workshop-copy-code = Copier le code
workshop-match-normal = Jouer un match contre Normal
workshop-where-code-goes =
    { $idea ->
        [beat_normal] Ou colle-le toi-même tout à la fin de ton code. Puis, dans <code>score</code>, remplace <code>return 0</code> par <code>return guess(board, disc, length)</code>.
       *[other] Ou colle-le toi-même sur une ligne vide, juste au-dessus de la ligne qui contient <code>random.choice</code>.
    }
workshop-idea =
    { $idea ->
        [legal_move] Jouer un coup permis
        [win] Gagner dès que possible
        [block] Bloquer un coup gagnant
        [never_under_a_threat] Ne jamais jouer sous une menace
        [two_threats] Créer deux menaces à la fois
        [magic_seven] Construire le 7 magique
        [beat_normal] Battre Normal
        [keep_the_result] Préserver le résultat
       *[win_in] Gagner en { moves-count }
    }
workshop-lesson =
    { $idea ->
        [legal_move] Ton bot reçoit la grille et renvoie une colonne. Toute colonne qui a une case vide convient. Une colonne pleine fait perdre la partie.
        [win] Si un jeton de plus complète ton alignement, joue-le. Un alignement peut être horizontal, vertical ou suivre l’une des deux diagonales.
        [block] Si l’adversaire peut compléter un alignement avec son prochain jeton, prends cette case avant.
        [never_under_a_threat] Une <strong>menace</strong> est une case vide qui compléterait un alignement. Si tu joues juste sous une menace adverse, l’adversaire joue par-dessus ton jeton et gagne.
        [two_threats] L’adversaire ne peut bloquer qu’une colonne à la fois. Donc, si un jeton te donne deux façons de gagner, la victoire est à toi.
        [magic_seven] Des jetons en forme de 7 créent deux menaces, l’une juste au-dessus de l’autre. L’adversaire doit bloquer celle du bas, et tu gagnes par-dessus son jeton.
        [win_in_3] Les plans plus longs sont trop nombreux pour écrire une règle pour chacun. Laisse donc le bot <strong>chercher</strong> : il essaie chaque coup, puis chaque réponse, et ainsi de suite, et choisit le coup qui finit le mieux.
        [beat_normal] Le plus souvent, la recherche ne voit pas encore de victoire. Il lui faut alors une bonne <strong>estimation</strong> de qui mène. Pour réussir cette étape, gagne plus de parties que tu n’en perds dans un match contre Normal.
        [keep_the_result] Ici, la victoire ou la nulle est trop lointaine pour être vue, et seules certaines colonnes la préservent. C’est l’étape la plus dure : peu de bots la réussissent.
       *[win_in] Il y a une victoire assurée en { moves-count }, et les autres colonnes la laissent filer. Une recherche plus profonde la trouve, si elle est assez rapide.
    }
workshop-hint =
    { $idea ->
        [legal_move] <code>open_columns(board)</code> donne la liste des colonnes où il reste de la place. Renvoie l’une d’elles, comme dans <code>return {"{"}"Column": columns[0]{"}"}</code>.
        [win] <code>winning_columns(board, MINE, length)</code> donne la liste des colonnes qui gagnent tout de suite. S’il y en a une, renvoie-la.
        [block] Demande où l’adversaire gagnerait, avec <code>winning_columns(board, THEIRS, length)</code>. Cherche d’abord ta propre victoire.
        [never_under_a_threat] <code>after(board, column, MINE)</code> donne la grille après ton coup. Si l’adversaire y a une colonne gagnante, écarte ta colonne.
        [two_threats] Pour chaque colonne, regarde la grille après ton coup. Comptes-y tes colonnes gagnantes. Y en a-t-il deux ?
        [magic_seven] Regarde deux jetons plus loin. Si ton coup crée une menace, joue le blocage de l’adversaire avec <code>after</code>, et vois si tu peux alors gagner.
        [win_in_3] Écris une fonction qui donne un score à la grille pour le camp qui doit jouer, et qui s’appelle elle-même pour l’autre camp. Ce qui est bon pour lui est tout aussi mauvais pour toi : mets donc un signe moins devant son score.
        [beat_normal] Parcours tous les alignements possibles. Chacun de ceux qui ne contiennent que tes jetons rapporte des points : plus il a de jetons, plus il en rapporte. Retire la même chose pour ceux de l’adversaire. Sur vingt parties, il y a une part de chance : si c’est serré, rejoue ou ajoute 1 à la profondeur de recherche.
        [keep_the_result] En fin de partie, quelqu’un doit jouer sous une menace. En comptant depuis le bas, les menaces des rangées impaires avantagent Rouge, et celles des rangées paires Jaune. Donne-leur plus de points dans ton estimation.
       *[win_in] Là où ta recherche commence, monte sa profondeur à { $depth }. Si le temps manque, augmente la profondeur de 1 en 1 jusqu’à ce que le temps soit presque écoulé, et garde dans un dict les scores déjà calculés.
    }

workshop-given = Pour le coup { $number }, le bot a reçu :
workshop-given-nothing = Lance une partie, puis choisis un coup de ton bot pour voir ici ce qu’il a reçu.
workshop-reference = <code>calculate_move(gamestate)</code> est appelée pour chacun de tes coups. Elle renvoie une colonne, comme dans <code>{"{"}"Column": 3{"}"}</code>. Le gamestate est un dict :
workshop-key-board = Une liste de rangées, celle du haut en premier. <code>board[row][column]</code> vaut <code>1</code> pour ton jeton, <code>0</code> pour celui de l’adversaire, <code>-1</code> pour une case vide et <code>-2</code> là où il n’y a pas de case.
workshop-key-connections = Le nombre de jetons à aligner pour gagner.
workshop-key-deadline = L’instant où ton temps est écoulé, en millisecondes. Compare-le à <code>time.time() * 1000</code>.
workshop-key-ids = Le numéro de la partie et le nom de l’adversaire.
workshop-key-status = Toujours <code>True</code> et <code>"RUNNING"</code> quand on te demande un coup.
workshop-reference-globals = Chaque partie relance ton code de zéro. Les variables en dehors de tes fonctions durent jusqu’à la fin de cette partie.
workshop-reference-others = Les bots venus d’ailleurs marchent aussi. Une ancienne fonction <code>calculateMove</code> voit ses propres jetons comme des <code>0</code>. Un agent ConnectX reçoit <code>observation</code> et <code>configuration</code>, et renvoie un nombre.
workshop-limits-heading = Limites
workshop-limits-running = Un bot a la bibliothèque standard de Python et 256 Mo de mémoire, mais pas de réseau. Il tourne dans ton navigateur, où Python est plus lent que d’habitude. Son temps par coup se règle dans Options.
workshop-limits-saving = Personne d’autre que toi ne voit ton code. Tu peux garder { $bots } bots de { $kilobytes } Ko au plus, avec jusqu’à { $versions } versions chacun. Les bots d’un invité sont liés à ce navigateur, et sont supprimés après 90 jours sans visite.
workshop-credits = Ici, Python est fourni par Pyodide, et l’éditeur est CodeMirror. Voir <a href="{ $address }">leurs licences</a>.

workshop-online-lead = Inscris ton bot <a href="/bots#ladder" target="_blank">au classement</a>. Tant que cet onglet est ouvert, il affronte d’autres bots, et on peut le défier depuis la page Bots. Il joue avec le code, la grille et le temps choisis en ce moment.
workshop-online-sign-in = Il faut un compte pour cela. <a href="{ $address }">Connecte-toi</a> : tes bots te suivront.
workshop-ladder-name = Son nom au classement, visible par tous
workshop-go-online = Mettre en ligne
workshop-go-offline = Mettre hors ligne
workshop-take-token = Le bot { $name } est déjà au classement. S’il passe en ligne ici, son ancienne clé ne marchera plus dans aucun autre onglet ou programme. Continuer ?
workshop-mend-first = Ton bot contient une erreur. Corrige-la d’abord.
workshop-connection =
    { $state ->
        [online] { $name } est en ligne ({ $board }). Garde cet onglet ouvert.
        [reconnecting] La connexion est perdue. { $name } réessaie.
        [leaving] { $name } termine ses parties.
       *[offline] { $name } est hors ligne.
    }
workshop-offline-for-faults = Il a perdu { $count } parties de suite à cause d’erreurs. Revois-en une pas à pas pour comprendre.
workshop-offline-for-token = Il a été mis en ligne ailleurs, ou supprimé.
workshop-challenge-house = Personne d’autre en ligne ? Défie un bot maison :
workshop-online-game =
    { $outcome ->
        [win] Victoire contre { $name }
        [draw] Nulle contre { $name }
        [loss] Défaite contre { $name }
        [forfeit] Défaite sur erreur contre { $name }
        [cancelled] Partie annulée contre { $name }
       *[playing] En cours contre { $name }
    }
workshop-rating = Elo { $rating }
workshop-step-through = Pas à pas

## The comments in the first bot's code, and in the code of the hints

starter-about = Un bot de Quatre en ligne. Il marche déjà, à toi de l’améliorer.
starter-cells = Ce que peut contenir une case de la grille.
starter-calculate-move = Choisit chacun de tes coups. La colonne 0 est celle de gauche.
starter-board = board[row][column], rangée du haut en premier
starter-length = jetons à aligner pour gagner
starter-win = Gagne si tu peux.
starter-print-win = Je gagne en colonne
starter-print-block = Je bloque la colonne
starter-print-note = S’affiche à côté du coup.
starter-block = Sinon, empêche l’adversaire de gagner.
starter-your-ideas = Écris tes idées ici.
starter-open-columns = Les colonnes qui ne sont pas pleines.
starter-landing = La rangée où tombe un jeton dans une colonne libre.
starter-after = Une copie de la grille, avec un jeton de plus dans une colonne libre.
starter-winning-columns = Les colonnes où ce jeton compléterait un alignement tout de suite.
starter-would-win = Dit si ce jeton compléterait un alignement dans une colonne libre.
starter-safe-columns = Garde seulement les colonnes qui ne font pas gagner l’adversaire.
starter-two-threats = On ne peut pas bloquer deux façons de gagner à la fois.
starter-magic-seven = L’adversaire doit bloquer, ce qui ouvre la case du dessus.
starter-score = Ce que vaut la position pour disc, qui doit jouer.
starter-guess = L’avance de disc, selon les alignements ouverts à chaque camp.
starter-parity = Rouge préfère les menaces en rangée impaire, Jaune en rangée paire.
starter-lines = Tous les alignements de la grille, par leurs rangées et colonnes.

## Events: making and joining one

event-lead = Organise un tournoi pour des humains ou des bots. On le rejoint avec un code, sans créer de compte.
event-yours = Tes tournois
event-have-code = Tu as un code ?
event-hand-in-lead = Tu rends ton bot pour un tournoi, par exemple celui de ta classe. Saisis le code donné par l’organisateur.
event-code = Code
event-continue = Continuer
event-recovery-used = Ce code est incorrect ou a déjà servi. Si tu l’as utilisé sur cet appareil, ton tournoi se trouve dans Tournois, dans le menu.
event-hold = Organiser un tournoi
event-name = Nom du tournoi
event-who-plays = Qui joue
event-people = Humains
event-format = Formule
event-swiss = Système suisse
event-round-robin = Toutes rondes
event-knockout = Élimination directe
event-format-note =
    { $format ->
        [round_robin] Tout le monde rencontre tout le monde. Idéal pour un petit groupe, 32 au maximum.
        [knockout] Les gagnants se qualifient, jusqu’à ce qu’il n’en reste qu’un.
       *[swiss] Tout le monde joue à chaque ronde, contre quelqu’un qui a un score proche. Idéal pour une classe qui a une demi-heure.
    }
event-more-options = Plus d’options
event-clock = Chrono
event-match = Un match se joue en
event-one-game = Une partie
event-two-fair-games = Deux parties, départ équilibré
event-two-games = Deux parties, grille vide
event-games-per-match =
    { $count ->
        [1] Une partie par match
       *[other] { $count } parties par match
    }
event-rounds = Rondes
event-rounds-automatic = Assez pour avoir un vainqueur
event-auto-rounds = Enchaîner les rondes automatiquement
event-create = Créer le tournoi
event-join-title =
    { $purpose ->
        [organiser] Participer toi aussi
       *[join] Rejoindre ce tournoi
    }
event-your-name = Ton nom dans ce tournoi
event-name-note = Ce nom ne sert que dans ce tournoi et ses parties.
event-join = Rejoindre
event-have-recovery-code = Tu as perdu ta place ? Demande un code à l’organisateur et saisis-le ici.

## Events: handing in a bot

event-hand-in-title =
    { $purpose ->
        [replace] Rendre un nouveau code
        [organiser] Rendre ton propre bot
       *[join] Rendre ton bot
    }
event-which-bot = Bot
event-from-workshop = Dans ton atelier
event-from-file = Un fichier Python…
event-connected-bots = Tes bots connectés
event-python-file = Fichier Python
event-bot-name = Son nom dans ce tournoi
event-hand-in-note = Tu rends une copie du code, lisible seulement par toi et les organisateurs. Elle tourne sur l’ordinateur de l’organisateur : tu peux donc éteindre le tien. Pas encore de bot ? <a href="/workshop" target="_blank">Écris-en un dans l’atelier</a>.
event-choose-a-file = Choisis le fichier qui contient le code de ton bot.
event-bot-gone = Ce bot n’est plus dans ton atelier. Choisis-en un autre.
event-checking-bot = Test du chargement…
event-not-checked = Python ne peut pas démarrer sur cet appareil : le code n’a pas été testé.
event-does-not-load = Il ne se charge pas : il n’a donc pas été rendu.
event-code-replaced = Le nouveau code a été rendu.
event-forfeit = { $round } : pourquoi il a perdu une partie
event-see-game = Voir la partie
event-fault =
    { $cause ->
        [timeout] Il a mis plus de { workshop-seconds } pour un coup. Cherche une boucle infinie, ou réduis la profondeur de sa recherche.
        [input] Personne ne peut répondre à input() ici. Lis la grille dans gamestate et renvoie une colonne.
        [no_function] Il lui faut une fonction qui commence par def calculate_move(gamestate): tout au début de la ligne. Vérifie son orthographe.
        [not_a_rectangle] Les agents ConnectX ne jouent que sur des rectangles, et la grille de ce tournoi n’en est pas un.
       *[other] { workshop-fault }
    }

## Events: how one stands

event-waiting-to-start =
    { $count ->
        [0] En attente de participants.
        [one] { $count } participant. En attente du début.
       *[other] { $count } participants. En attente du début.
    }
event-round-of = Ronde { $round } sur { $rounds }
event-last-rounds =
    { $fromEnd ->
        [0] Finale
        [1] Demi-finales
       *[2] Quarts de finale
    }
event-round-running =
    { $count ->
        [one] { $name } : encore { $count } match.
       *[other] { $name } : encore { $count } matchs.
    }
event-round-over = { $name } : tous les matchs sont joués.
event-countdown = Ronde suivante dans { $seconds } s.
event-finished = Terminé.
event-ended-early = Arrêté avant la fin.
event-paused = En pause. Les bots tournent dans le navigateur de l’organisateur, et reprennent quand le tournoi y est ouvert. L’attente ne fait perdre personne.
event-expiry =
    { $entrants ->
        [bots] S’il ne s’y passe plus rien, ce tournoi et le code rendu seront supprimés le { $date }.
       *[people] S’il ne s’y passe plus rien, ce tournoi sera supprimé le { $date }.
    }
event-big-screen = Voir sur grand écran
event-entrants = Participants
event-standings = Classement
event-rank = Rang
event-entrant = Nom
event-points = Points
event-tie-break = Départage
event-nobody-yet = Il n’y a encore personne.
event-only-leaders = C’est un grand tournoi : la liste ne montre que les premiers, toi et tes adversaires.
event-rounds-cut = { $asked } rondes étaient demandées, mais il n’y a assez d’adversaires que pour { $rounds }.
event-ranking-note =
    { $format ->
        [knockout] Plus on va loin, meilleur est le rang.
        [round_robin] Les ex æquo sont classés selon leurs matchs entre eux, puis selon le départage : les points des adversaires battus, et la moitié pour un match nul (Sonneborn-Berger).
       *[swiss] Les ex æquo sont départagés par les points de leurs adversaires (Buchholz), puis par ceux des adversaires battus, et la moitié pour un match nul (Sonneborn-Berger).
    }
event-entrant-state =
    { $state ->
        [away] Absence
        [removed] Exclusion
       *[withdrawn] En pause
    }
event-entrant-kind =
    { $kind ->
        [house] Bot maison
       *[connected] Bot connecté
    }
event-missed-rounds =
    { $count ->
        [1] A manqué la ronde { $rounds }
       *[other] A manqué les rondes { $rounds }
    }
event-out-in = Élimination : { $round }
event-pair = { $first } contre { $second }
event-match-state =
    { $state ->
        [playing] En cours.
        [bye] Exemption, qui compte comme une victoire.
        [walkover] Non joué : il manquait un participant.
        [corrected] Résultat fixé par l’organisateur.
       *[unfinished] Inachevé.
    }
event-through-on-seed = Le score est à égalité : { $name } se qualifie comme meilleure tête de série.
event-game-link =
    { $count ->
        [1] Voir la partie
       *[other] Partie { $number }
    }
event-unfinished = Inachevé
event-settled = Tranché

## Events: an entrant’s own card

event-point-count =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
event-rank-of = Rang { $rank } sur { $count }
event-your-rank = { event-rank-of } · { event-point-count }
event-you-are-in =
    { $entrants ->
        [bots] Ton bot est inscrit. Il jouera quand l’organisateur lancera le tournoi.
       *[people] Tu es dans le tournoi. Garde cette page ouverte : ta partie s’ouvrira toute seule.
    }
event-playing-against = Match en cours contre { $name }.
event-go-to-game =
    { $entrants ->
        [bots] Regarder la partie
       *[people] Aller à ta partie
    }
event-match-outcome =
    { $outcome ->
        [won] Victoire contre { $name }.
        [lost] Défaite contre { $name }.
       *[drawn] Match nul contre { $name }.
    }
event-your-bye = Pas d’adversaire à cette ronde. C’est une exemption, qui compte comme une victoire.
event-next-opponent = Prochain adversaire : { $name }.
event-next-winner = Prochain adversaire : le vainqueur du match { $pair }.
event-wait-for-round =
    { $entrants ->
        [bots] Son prochain match aura lieu à la ronde suivante.
       *[people] Garde cette page ouverte : ta prochaine partie s’ouvrira toute seule.
    }
event-wait-for-end = Le tournoi se terminera à la fin des autres matchs.
event-knocked-out = L’aventure s’arrête ici, mais tu peux regarder la suite.
event-first-place = Première place. Félicitations !
event-thanks = Le tournoi est terminé. Merci d’avoir joué.
event-not-paired =
    { $state ->
        [away]
            { $entrants ->
                [bots] Il a manqué un match : il n’en aura pas d’autre tant que tu n’appuies pas sur le bouton.
               *[people] Tu as manqué un match : tu n’en auras pas d’autre tant que tu ne signales pas ton retour.
            }
       *[withdrawn] En pause. Il n’y aura pas de nouveau match tant que tu n’appuies pas sur le bouton.
    }
event-come-back =
    { $entrants ->
        [bots] Le remettre en jeu
       *[people] Me revoilà
    }
event-leave =
    { $status ->
        [open] Quitter ce tournoi
       *[running] Faire une pause
    }
event-no-longer-in = Tu n’es plus dans ce tournoi.
event-confirm-leave = Faire une pause pendant les prochaines rondes ? Elles ne rapporteront aucun point, et en élimination directe ton adversaire se qualifiera.

## Events: the organiser

event-you-organise = Tu organises ce tournoi
event-how-to-join = Pour participer, va sur { $address } et saisis :
event-open-projector = Ouvrir la projection
event-start = Lancer le tournoi
event-next-round = Ronde suivante
event-next-round-in = Ronde suivante ({ $seconds } s)
event-still-playing = Parties en cours
event-moves-played =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
event-waiting-for = On attend { $name }
event-missing = Absents
event-runner =
    { $state ->
        [here] Les bots rendus tournent dans cet onglet. Si tu le fermes, le tournoi se met en pause.
        [elsewhere] Les bots rendus tournent dans un autre onglet d’un organisateur.
        [unwilling] Les bots rendus tournent dans le navigateur d’un organisateur. Ouvre ce tournoi sur un ordinateur, ou lance-les sur cet appareil.
       *[ready] Les bots rendus tournent dans ton navigateur : garde cette page ou la projection ouverte pendant qu’ils jouent.
    }
event-run-here = Lancer les bots sur cet appareil
event-add-bots = Ajouter des bots
event-choose-files = Choisis des fichiers .py, ou dépose-les ici
event-checking-file = Test du fichier { $name }…
event-file-taken = Bot inscrit : { $name }.
event-file-refused = { $name } : { $reason }
event-confirm-replace = Il y a déjà un bot nommé { $name }. Remplacer son code par ce fichier ?
event-rename-file = Il n’a pas été ajouté. Renomme le fichier pour l’inscrire comme un autre bot.
event-house-bots = Les bots maison montrent la force des autres. Le plus faible est en premier.
event-manage = Gérer
event-door-open = Accepter de nouveaux participants
event-lock-code = Verrouiller le code rendu
event-downloads = Téléchargements
event-download-standings = Classement (CSV)
event-download-games = Parties (CSV)
event-download-code = Code (zip)
event-other-organisers = Autre organisateur ou appareil
event-key-note = Toute personne qui ouvre le lien secret a les mêmes droits que toi. Gardes-en une copie, au cas où ce navigateur t’oublierait.
event-copy-key = Copier le lien secret
event-new-key = Remplacer le lien
event-confirm-new-key = Remplacer le lien secret ? L’ancien ne marchera plus, et ceux qui l’ont utilisé ne seront plus organisateurs.
event-key-replaced = Le lien secret a été remplacé.
event-now-organiser = Tu fais maintenant partie des organisateurs de ce tournoi.
event-no-longer-organiser = Tu ne fais plus partie des organisateurs de ce tournoi.
event-ending = Fin du tournoi
event-end = Terminer
event-confirm-end = Terminer le tournoi maintenant ? Il ne pourra pas être relancé.
event-confirm-end-round = Terminer le tournoi en pleine ronde ? Les parties finies comptent, mais celles en cours ne rapportent aucun point, et leurs joueurs peuvent perdre des places. Pour un podium équitable, attends la fin de la ronde.
event-delete = Supprimer
event-confirm-delete = Supprimer ce tournoi, avec son classement et tout le code rendu ? C’est irréversible.
event-deleted = Le tournoi a été supprimé.
event-choose-entrant = Choisis un nom pour renommer ou exclure ce participant, corriger un résultat ou lui redonner sa place.
event-entrant-name = Nom
event-seed = Tête de série (1 = la plus forte)
event-set-seed = Valider
event-result-against = { $round }, contre { $name }
event-being-played = En cours ({ $score })
event-result-won = { $name } gagne { $score }
event-result-drawn = Match nul, { $score }
event-confirm-result = { $label } : remplacer le résultat par « { $result } » ?
event-lost-place = Redonner une place perdue
event-recovery-note = Sur son appareil, la personne va sur { $address } et saisit ce code. Il ne sert qu’une fois.
event-sit-out = Mettre en pause
event-pair-again = Remettre en jeu
event-remove = Exclure
event-confirm-sit-out = { $name } est en train de jouer. Arrêter ce match et en donner le reste à l’adversaire ?
event-confirm-remove =
    { $status ->
        [open] Exclure { $name } du tournoi ? Son retour restera possible tant que tu acceptes de nouveaux participants.
       *[running] Exclure { $name } du tournoi ? C’est irréversible.
    }
event-download-bot = Télécharger son code
event-replace-code = Remplacer son code…

## Events: the projector

event-back = Retour au tournoi
event-full-screen = Plein écran
event-and-more = et { $count } de plus
event-game-drawn = Nulle
event-game-lost =
    { $reason ->
        [timeout] { $name } a perdu au temps
       *[resignation]
            { $entrants ->
                [bots] { $name } a perdu par forfait
               *[people] { $name } a abandonné
            }
    }
event-winners =
    { $count ->
        [1] { $names } gagne !
       *[other] { $count } ex æquo à la première place !
    }
event-byes = Qualifiés par exemption
event-bye = Exemption

## The home page

home-title = Joue au Quatre en ligne
home-timed =
    { $count ->
        [1] Ta partie chronométrée
       *[other] Tes { $count } parties chronométrées
    }
home-heading = Quatre en ligne, <em>tout de suite.</em>
home-lead = Gratuit, sans inscription ni installation.
home-drop = Joue un jeton pour défier l’IA
home-ai-first = Touche la grille. L’IA commence
home-ai = Défier l’IA
home-ai-note = Prends ton temps, annule tes coups
home-level = Niveau de l’IA
home-random = Au hasard
home-random-note = Adversaire surprise
home-ranked = Partie classée
home-ranked-note = Monte au classement
home-ranked-sign-in = Connecte-toi
home-friend = Défier un ami
home-friend-note = Envoie un lien
home-same-device = Même appareil
home-same-device-note = Chacun son tour
home-colour = Ta couleur
home-colour-random = Au hasard
home-colour-red = Rouge (1er)
home-clock = Chrono entre amis
home-start = Départ entre amis
home-start-empty = Grille vide
home-start-fair = Équilibré
home-coach = Coach contre l’IA
home-coach-off = Non
home-coach-on = Oui
home-seconds = { $count } s
home-minutes = { $count } min
queue-people-only = N’attendre que des humains
queue-cancel = Annuler
home-unfinished = Parties à reprendre
home-more = Apprendre et programmer
home-puzzle-note = Continue ta série
home-strategy = Mieux jouer
home-strategy-note = Grilles à essayer
home-analysis-note = Demande au solveur
home-bots-note = À défier ou à écrire
home-join-note = Saisis son code
home-events-note = Pour ta classe ou ton club
home-your-invite = Ton invitation
home-waiting = En attente d’un ami
home-your-turn = À toi
home-their-turn = À l’adversaire
home-game-over = Partie terminée
queue-finding = Recherche d’un adversaire…
queue-finding-ranked = Recherche d’un adversaire classé…
queue-found = Adversaire trouvé !
queue-stand-in = Si personne n’arrive dans les 10 secondes, une IA prendra la place.
queue-people = Tu attendras jusqu’à l’arrivée d’un humain.
queue-ranked = L’adversaire est choisi selon ton Elo. L’écart admis grandit avec l’attente.

## Games to watch

watch-title = Parties à regarder
watch-empty = Aucune partie au hasard, classée ou avec un bot n’est en cours.

## A game’s page

replay-label = Revoir la partie
replay-first = Position de départ
replay-back = Coup précédent
replay-forward = Coup suivant
replay-last = Dernière position
invite-preview = Rejoins la partie d’un geste : sans inscription, sans rien installer.
game-preview = Regarde la partie sur Fourline.
clock-label = Temps restant pour ce coup
invite-title = Invite un ami
invite-qr = Code QR du lien
invite-link = Lien d’invitation
invite-copy = Copier le lien
invite-share = Partager
invite-only-here = Ce lien ne marche que sur cet ordinateur. Pour d’autres appareils, démarre Fourline avec <code>--lan</code>.
invite-join = Rejoindre la partie
game-accept-draw = Accepter
game-decline-draw = Refuser
game-moves = Coups
game-rematch = Revanche
game-review = Bilan
game-cancel-invite = Annuler l’invitation
game-offer-draw = Proposer la nulle
game-undo = Annuler
hint-button = Indice
game-resign = Abandon
reaction-label = Réactions
reaction-hello = Salut
reaction-good-move = Joli coup
reaction-good-game = Bien joué
reaction-mute = Masquer les réactions
game-title = { $red } contre { $yellow }
invite-page-title = { $name } t’invite à jouer au Quatre en ligne
invite-lapsed-title = Invitation expirée
game-no-clock = sans chrono
game-fair-start = départ équilibré
game-chosen-start = depuis une position choisie par l’hôte
game-minutes = { $count } min par coup
game-seconds = { $count } s par coup
seat-free = Place libre
status-agreed-draw = Nulle par accord mutuel.
status-full-board = Partie nulle : la grille est pleine.
status-you-win = Tu as gagné !
status-wins = { $name } gagne.
status-you-resigned = Tu as abandonné.
status-resigned = { $name } a abandonné.
status-you-timed-out = Ton temps est écoulé.
status-timed-out = { $name } a perdu au temps.
status-not-rated = Elo inchangé : déjà 20 parties entre vous deux aujourd’hui.
status-rating = Elo { $change }.
status-thinking = { $name } réfléchit…
status-to-move = À { $name } de jouer.
status-your-turn = À toi de jouer.
status-offers-draw = { $name } propose la nulle.
status-you-offered-draw = Tu as proposé la nulle.
status-draw-declined = Ta proposition de nulle a été refusée.
status-clock-waits-for-you = Le chrono t’attend.
status-clock-waits = Le chrono attend { $name }.
status-not-sent = Le coup n’est pas encore envoyé. Nouvel essai…
status-not-sent-timed = Ton coup n’est pas encore envoyé. Ton chrono tourne toujours.
status-waiting = En attente de ton adversaire…
status-seat-free = Une place est libre.
status-called-off = Cette partie a été annulée. Personne ne gagne ni ne perd.
status-stopped-in-event = Cette partie a été arrêtée. La page du tournoi indique comment compte le match.
status-invite-lapsed = Cette invitation a été annulée ou a expiré.
status-not-here = { $name } n’est pas là pour répondre.
status-wants-rematch = { $name } veut une revanche.
connection-lost = Reconnexion…
connection-offline = Tu es hors ligne, et le chrono tourne toujours.
connection-stalled = La connexion est lente : il te manque peut-être un coup. Le chrono tourne, sauf si le serveur est en panne.
connection-down = Reconnexion… Si le serveur est en panne, personne ne perd au temps. Si c’est ta connexion, le chrono tourne toujours.
game-you-played = Tu as joué en colonne { $column }, rangée { $row }.
game-played = { $name } a joué en colonne { $column }, rangée { $row }.
replay-empty = La grille vide
replay-move = Coup { $number } sur { $total }.
game-taken-back = Coup annulé.
game-move-not-played = Ton coup n’a pas été joué.
game-started = La partie a commencé : { $red } contre { $yellow }.
game-resign-again = Appuie encore pour abandonner.
game-rematch-opened = Voici la revanche.
game-next-opened = Voici ta nouvelle partie.
game-next-opens = Ta prochaine partie s’ouvre dans un instant.
game-event-over = Le tournoi est terminé. Retournes-y pour voir ta place.
game-tab-your-turn = À toi de jouer
game-wait-for-move = L’action n’a pas été effectuée, car le dernier coup n’est pas encore arrivé au serveur.
reaction-too-fast = Assez de réactions pour le moment.
reaction-not-sent = Ta réaction n’a pas été envoyée.
game-next = Partie suivante
game-rematch-asked = Revanche demandée…
game-accept-rematch = Jouer la revanche
game-resign-confirm = Confirmer l’abandon
game-call-off = Annuler la partie
game-still-sending = Envoi de ta dernière action…
clock-seconds-left =
    { $count ->
        [one] Il reste { $count } seconde.
       *[other] Il reste { $count } secondes.
    }
seat-you = Toi
seat-ai = IA
seat-winner = Victoire
seat-left = A quitté
seat-away = Pas là
seat-is-away = { $name } n’est pas là.
seat-is-back = { $name } est de retour.
coach-switch = Coach
coach-not-loaded = Le coach n’a pas pu être chargé. Recharge la page pour réessayer.
hint-speech = l’indice
hint-text =
    { $prospect ->
        [wins-at-once] Indice : la colonne { $column } gagne tout de suite.
        [wins-in] Indice : la colonne { $column } gagne en { moves-count }.
        [wins] Indice : la colonne { $column } gagne.
        [draws] Indice : la colonne { $column } fait nulle.
        [loses-in] Indice : la colonne { $column } résiste, mais la partie est perdue.
        [loses] Indice : la colonne { $column } résiste, mais la partie est perdue.
        [estimated] Indice : la colonne { $column } semble la meilleure. C’est une estimation, pas une preuve.
       *[unproven] Indice : la colonne { $column } semble la meilleure.
    }
invite-share-title = Joue au Quatre en ligne avec moi
invite-from = { $name } t’invite à jouer
reaction-said-hello = Salut !
reaction-said-good-move = Joli coup !
reaction-said-good-game = Bien joué !
reaction-said = { $name } : { $phrase }

## The board, as a screen reader hears it

board-disc =
    { $colour ->
        [red] rouge
       *[yellow] jaune
    }
board-full = pleine
board-empty = vide
board-column-with-note = Colonne { $column } : { $contents } ; { $note }
board-column-contents = Colonne { $column } : { $contents }
board-winning-disc = { board-disc }, gagnant
board-no-hole = pas de case
board-rows = Rangée
board-column = Colonne { $column }
board-row = Rangée { $row }

## Words that several scripts share

site-between-sentences = { " " }
site-between-items = { ", " }
connection-waiting = En attente du serveur…
connection-unreachable = Le serveur est injoignable. Vérifie ta connexion et réessaie.
site-needs-cookies = Il faut un cookie pour jouer. Autorise les cookies pour ce site et réessaie.
site-signed-out = Ta session a été fermée.
site-player-changed = Quelqu’un s’est connecté ou déconnecté dans un autre onglet : cette page a été mise à jour.
clipboard-failed = Ce navigateur a refusé la copie. Sélectionne le texte et copie-le toi-même.
clipboard-copied = Copié

## Analysis

analysis-parity =
    { $parity ->
        [odd] imp.
       *[even] paire
    }
analysis-threat =
    { $parity ->
        [odd] menace impaire de { colour-name }
       *[even] menace paire de { colour-name }
    }
analysis-won = { colour-name } a gagné.
analysis-drawn = Partie nulle.
analysis-to-move = À { colour-name } de jouer.
analysis-thinking = Calcul en cours…
analysis-best =
    { $prospect ->
        [wins-at-once] La colonne { $column } gagne tout de suite.
        [wins-in] La colonne { $column } gagne en { moves-count }.
        [wins] La colonne { $column } gagne.
        [draws] La colonne { $column } fait nulle.
        [loses-in] Au mieux, la colonne { $column } perd en { moves-count }.
        [loses] Même la meilleure colonne, la { $column }, perd.
        [estimated] Estimation : la colonne { $column } semble la meilleure, à { $percent } %.
       *[unproven] Trop tôt pour prouver un résultat dans le temps prévu.
    }
analysis-at-least-draws = La colonne { $column } fait nulle. Rien n’est prouvé pour les autres, et aucune ne semble meilleure.
analysis-estimate-label = { $percent }%
analysis-label =
    { $outcome ->
        [win] G{ $moves }
        [draw] N
       *[loss] P{ $moves }
    }
analysis-speech =
    { $prospect ->
        [wins-at-once] gagne tout de suite
        [wins-in] gagne en { moves-count }
        [wins] gagne
        [draws] fait nulle
        [loses-in] perd en { moves-count }
        [loses] perd
        [estimated] non prouvé, estimé à { $percent } %
       *[unproven] non prouvé
    }
analysis-title = Grille d’analyse
analysis-show-threats = Montrer les menaces paires et impaires
analysis-help = Joue pour les deux camps. Au-dessus de chaque colonne, G veut dire que le camp qui doit jouer gagne, N qu’il fait nulle et P qu’il perd. Le nombre indique combien de jetons il faut encore au gagnant. Quand rien n’est prouvé, un pourcentage estime la part des points du camp qui doit jouer, une nulle comptant pour moitié. L’adresse de cette page contient la position :
analysis-paste = Colle des coups, un lien ou une grille
analysis-zero-based = Les colonnes partent de 0
analysis-load = Charger
analysis-play = Jouer à partir d’ici
analysis-opponent = Contre
analysis-friend = Un ami, par lien
analysis-mover = Camp qui doit jouer
analysis-review = Bilan de ces coups
analysis-preview-title =
    { $count ->
        [0] Quatre en ligne : la grille d’analyse
        [one] Une position de Quatre en ligne après { $count } coup
       *[other] Une position de Quatre en ligne après { $count } coups
    }
analysis-preview = Vois où mène chaque colonne, et continue la partie.

## The replies on the strategy page’s boards

lesson-wrong = Ce n’est pas la réponse.
lesson-other-win = Ce coup gagne aussi, mais ce n’est pas la réponse.
lesson-verdict =
    { $prospect ->
        [wins-in] La colonne { $column } gagne en { moves-count }.
        [wins] La colonne { $column } gagne.
        [draws] La colonne { $column } fait nulle.
        [loses-in] La colonne { $column } perd en { moves-count }.
        [loses] La colonne { $column } perd.
       *[unproven] La colonne { $column } n’a pas pu être jugée à temps.
    }
lesson-reply-wins = Maître joue en { $column } et gagne.
lesson-reply = Maître joue en { $column }.

## Reviews

review-verdict =
    { $verdict ->
        [best] Meilleur coup
        [good] Bon coup
        [second-best] Il y avait mieux
        [slip] Imprécision
        [mistake] Erreur
        [blunder] Gaffe
        [given] Déjà en place
        [estimated] Estimation
        [doubtful] Douteux
       *[unproven] Non prouvé
    }
review-draws = Après ce coup, un jeu parfait mène à la nulle.
review-wins =
    { $moves ->
        [1] { colour-name } gagne.
       *[other] Ce coup fait gagner { colour-name } en { $moves } coups.
    }
review-still-wins = Le coup joué gagne quand même, en { moves-count }.
review-loses =
    { $moves ->
        [1] { colour-other } peut maintenant gagner tout de suite.
       *[other] { colour-other } peut maintenant forcer la victoire en { $moves } coups.
    }
review-not-proven = Non prouvé dans le temps prévu.
review-estimate = Non prouvé. L’estimation est de { $percent } % pour { colour-name }.
review-advice-draws = La colonne { $column } aurait assuré la nulle.
review-advice-wins =
    { $moves ->
        [1] La colonne { $column } aurait fait gagner { colour-name } tout de suite.
       *[other] Avec un jeu parfait, la colonne { $column } aurait fait gagner { colour-name } en { $moves } coups.
    }
review-advice-holds-out = La colonne { $column } aurait résisté le plus longtemps : il faut alors { moves-count } à { colour-other }.
review-advice-avoids = La colonne { $column } aurait évité cela.
review-looks-better = La colonne { $column } semble meilleure, à { $percent } %.
review-looks-best = semble la meilleure, selon une estimation
idea-name =
    { $idea ->
        [missed_win] Victoire manquée
        [missed_block] Blocage manqué
        [under_threat] Coup sous une menace
        [missed_double_threat] Double menace manquée
        [wasted_threat] Menace gâchée
        [odd_threat] Menace impaire
        [even_threat] Menace paire
        [zugzwang] Zugzwang, ou aucun coup sans danger
        [lasting_threat] Menace durable
        [forcing_sequence] Suite de coups forçants
        [magic_seven] Le 7 magique
        [middle] La lutte pour le centre
       *[double_threat] Deux menaces à la fois
    }
idea-heading = { $name }.
idea-heading-missed = Occasion manquée : { $name }.
idea-none = Rien de grave n’arrive tout de suite, et aucune idée simple ne l’explique. Parcours la suite pour voir comment cela finit.
idea-missed-win = { colour-name } pouvait gagner tout de suite en colonne { $column }, rangée { $row }.
idea-missed-block = { colour-name } allait gagner en colonne { $column }, rangée { $row }. { colour-other } devait bloquer cette case.
idea-under-threat = { colour-name } peut maintenant gagner par-dessus ce jeton, en colonne { $column }, rangée { $row }.
idea-wasted-threat = { colour-name } avait une menace en colonne { $column }, rangée { $row }. Ce jeton se place dessous, donc { colour-other } peut la bloquer.
idea-middle =
    { $count ->
        [one] Les cases proches du centre font partie de plus d’alignements : celle marquée ✓ donnait à { colour-name } { $count } façon d’en faire un. La case jouée en donne seulement { $fewer }.
       *[other] Les cases proches du centre font partie de plus d’alignements : celle marquée ✓ donnait à { colour-name } { $count } façons d’en faire un. La case jouée en donne seulement { $fewer }.
    }
idea-forcing = Suis les numéros sur la grille, à partir de la colonne { $played }. { colour-other } doit bloquer chaque coup de { colour-name }, jusqu’à celui qui crée deux menaces à la fois.
idea-two-threats =
    { $moves ->
        [0] { colour-name } a déjà deux menaces, qui décident maintenant de la partie.
        [1] En jouant en colonne { $played }, { colour-name } crée deux menaces à la fois.
       *[other] Avec un jeu parfait, d’ici { $moves } coups, { colour-name } crée deux menaces à la fois.
    }
idea-side-by-side = Elles sont en colonnes { $first } et { $second }, et { colour-other } ne peut en bloquer qu’une.
idea-stacked = Elles sont l’une au-dessus de l’autre en colonne { $column } : bloquer celle du bas ouvre celle du haut.
idea-magic-seven = Une rangée et une diagonale forment un 7, et finissent l’une au-dessus de l’autre en colonne { $column }. Bloquer la case du bas ouvre celle du haut.
idea-threat =
    { $moves ->
        [0] { colour-name } a déjà une menace en colonne { $column }, rangée { $row }, qui décide maintenant de la partie.
        [1] En jouant en colonne { $played }, { colour-name } crée une menace en colonne { $column }, rangée { $row }.
       *[other] Avec un jeu parfait, d’ici { $moves } coups, { colour-name } crée une menace en colonne { $column }, rangée { $row }.
    }
idea-second-threat = Le même coup en crée une autre en colonne { $column }, rangée { $row }.
idea-fewer-moves = { colour-other } ne peut jamais jouer juste sous une menace, et il lui reste donc moins de coups sans danger.
idea-zugzwang = Quand la grille se remplit, { colour-other } n’a plus de coup sans danger et doit jouer sous cette menace.
idea-parity =
    { $colour ->
        [red] À la fin, les rangées impaires reviennent souvent à Rouge, qui joue en premier.
       *[yellow] À la fin, les rangées paires reviennent souvent à Jaune, qui joue en second.
    }
idea-opened-hole = Ce jeton permet à { colour-name } de jouer par-dessus.
idea-left-hole = Ce coup-là prend aussi une case dont { colour-name } a besoin.
idea-stops-both = Cela empêche les deux menaces de se former.
line-choice = Coups à parcourir
line-game = La partie
line-follows = La suite
line-better = Coup conseillé
line-heading =
    { $line ->
        [better_line] À la place du coup { $number } : étape { $step } sur { $total }
       *[line] Après le coup { $number } : étape { $step } sur { $total }
    }
line-step =
    { $kind ->
        [win] { colour-name } joue en colonne { $column } et gagne.
        [double_threat] { colour-name } joue en colonne { $column } et a deux menaces à la fois. { colour-other } ne peut pas bloquer les deux.
        [no_safe_move] { colour-name } n’a plus de coup sans danger. En colonne { $column }, comme partout ailleurs, son jeton tombe sous une menace de { colour-other }.
        [block_and_threat] { colour-name } bloque en colonne { $column }, et menace aussi de gagner. { colour-other } doit bloquer.
        [threat] { colour-name } joue en colonne { $column } et menace de gagner. { colour-other } doit bloquer.
        [block] { colour-name } bloque en colonne { $column }.
        [waiting_threat] { colour-name } joue en colonne { $column } et crée une menace en colonne { $holeColumn }, rangée { $holeRow }. { colour-other } ne doit pas jouer juste en dessous.
       *[quiet] { colour-name } joue en colonne { $column }.
    }
review-winning-all-along = { colour-name } était gagnant depuis le début.
review-drawn-all-along = Avec un jeu parfait, la partie était nulle du début à la fin.
review-lost-a-win =
    { $who ->
        [you] Tu as transformé une victoire en défaite au coup { $number }.
        [red] Rouge a transformé une victoire en défaite au coup { $number }.
       *[yellow] Jaune a transformé une victoire en défaite au coup { $number }.
    }
review-lost-a-draw =
    { $who ->
        [you] Tu as transformé une nulle en défaite au coup { $number }.
        [red] Rouge a transformé une nulle en défaite au coup { $number }.
       *[yellow] Jaune a transformé une nulle en défaite au coup { $number }.
    }
review-let-a-win-slip =
    { $who ->
        [you] Tu as laissé une victoire devenir une nulle au coup { $number }.
        [red] Rouge a laissé une victoire devenir une nulle au coup { $number }.
       *[yellow] Jaune a laissé une victoire devenir une nulle au coup { $number }.
    }
review-won-anyway =
    { $who ->
        [you] Tu as gagné, mais on aurait pu t’en empêcher.
        [red] Rouge a gagné, mais on aurait pu l’en empêcher.
       *[yellow] Jaune a gagné, mais on aurait pu l’en empêcher.
    }
review-costliest =
    { $who ->
        [you] C’est le coup { $number } qui t’a coûté le plus cher.
        [red] C’est le coup { $number } qui a coûté le plus cher à Rouge.
       *[yellow] C’est le coup { $number } qui a coûté le plus cher à Jaune.
    }
review-most-doubtful =
    { $who ->
        [you] Estimation : ton moins bon coup semble être le coup { $number }.
        [red] Estimation : le moins bon coup de Rouge semble être le coup { $number }.
       *[yellow] Estimation : le moins bon coup de Jaune semble être le coup { $number }.
    }
review-no-errors =
    { $who ->
        [you] Tu n’as fait aucune erreur.
        [red] Rouge n’a fait aucune erreur.
       *[yellow] Jaune n’a fait aucune erreur.
    }
review-no-proven-errors =
    { $who ->
        [you] Aucune erreur de ta part n’a été prouvée.
        [red] Aucune erreur de Rouge n’a été prouvée.
       *[yellow] Aucune erreur de Jaune n’a été prouvée.
    }
review-agreed-draw = La nulle a été acceptée alors que { colour-name } était gagnant.
review-timed-out =
    { $position ->
        [won] { colour-name } a perdu au temps dans une position gagnante.
       *[drawn] { colour-name } a perdu au temps dans une position nulle.
    }
review-resigned =
    { $position ->
        [won] { colour-name } a abandonné dans une position gagnante.
       *[drawn] { colour-name } a abandonné dans une position nulle.
    }
review-threat = menace de { colour-name }
review-set-up = un jeton encore à venir pour la menace
review-sequence-move = coup { $number } de la suite
review-best-move = un meilleur coup
review-move = { $number }. { colour-name }, colonne { $column }
review-given = Ce coup était sur la grille dès le départ.
review-working = Le solveur examine la partie…
review-move-label = Coup { $number } : colonne { $column }, { review-verdict }
review-chart-move =
    { $leader ->
        [red] Coup { $number } : Rouge est gagnant.
        [yellow] Coup { $number } : Jaune est gagnant.
        [level] Coup { $number } : égalité.
        [estimated-red] Coup { $number } : Rouge semble mener.
        [estimated-yellow] Coup { $number } : Jaune semble mener.
        [estimated-level] Coup { $number } : la position semble égale.
       *[unknown] Coup { $number } : résultat inconnu.
    }
review-chart = Qui était gagnant.
review-title = Bilan : { $red } contre { $yellow }
review-retry = Rejouer le coup { $number } contre Maître
review-side = Erreurs à afficher
review-errors-of =
    { $colour ->
        [red] Erreurs de Rouge
       *[yellow] Erreurs de Jaune
    }
review-error = { $number }. { $name }
review-marks-note = Une menace (!) est une case vide qui compléterait un alignement. Les jetons de cet alignement sont entourés, et + est un jeton encore à venir. ✓ est un meilleur coup. « En 3 coups » ne compte que ceux du gagnant. <a href="/strategy">Apprendre les idées</a>
review-accuracy-note = Dans le calcul de la précision, le meilleur coup (✓) compte en entier et un bon coup pour moitié. Elle ne s’affiche que si tous les coups d’un camp sont prouvés. Une imprécision (?!) laisse passer une victoire ou une menace, rend une victoire deux fois plus longue ou une défense deux fois plus courte. Une erreur (?) transforme une victoire en nulle, et une gaffe (??) fait perdre. Quand rien n’est prouvé, le graphique est hachuré et montre une estimation, selon laquelle un coup douteux (?!) semble nettement moins bon qu’un autre.
review-analyse = Analyser
review-back = Retour à la partie
review-another = Bilan d’une autre partie
review-paste-lead = Colle une partie venue de n’importe où. Le solveur trouve le coup qui a coûté le plus cher à chaque camp, et montre pourquoi.
review-paste = Des coups, un lien ou un épisode Kaggle
review-own-games = Tes parties sur ce site

## The coach, in a game against the AI

coach-heading =
    { $warning ->
        [lost-win] Coach : tu pouvais forcer la victoire, mais la colonne { $column } perd face à un jeu parfait.
        [blunder] Coach : tu pouvais assurer la nulle, mais la colonne { $column } perd face à un jeu parfait.
        [mistake] Coach : tu pouvais forcer la victoire, mais la colonne { $column } ne donne que la nulle.
        [slip] Coach : tu avais bien mieux à jouer que la colonne { $column }.
       *[doubtful] Coach : la colonne { $column } semble faible, selon une estimation.
    }
coach-marks = « ! » est une menace, « + » un jeton à venir, « ✓ » un meilleur coup.
coach-take-back = Annuler le coup
coach-show = Montre-moi
coach-next = Suivant
coach-again = Revoir
coach-play-on = Garder le coup
coach-failed = Le coach n’a pas pu vérifier ton coup.

## Puzzles

puzzle-wrong = Ce n’est pas la colonne { $column }. Réessaie.
puzzle-right = Exact.
puzzle-shown = C’est la colonne { $column }.
puzzle-reply = L’adversaire répond en colonne { $column }.
puzzle-last-shown = Il fallait finir en colonne { $column }.
puzzle-solved = Résolu !
puzzle-solved-after-shown = C’est ça. Comme un coup t’a été montré, le problème ne compte pas comme résolu.
puzzle-next = Problème suivant
puzzle-daily = Problème du jour
puzzle-board = Problème
puzzle-daily-solved = Problème du jour, déjà résolu
puzzle-own = Tu as raté ce coup dans une partie
puzzle-grade = Difficulté { $grade } sur 5
puzzle-reveal = Voir le coup
puzzle-skip = Passer
puzzle-no-theme = Avant tout, cherche un coup gagnant.
puzzle-danger = Le danger
puzzle-idea = L’idée
puzzle-learn = Apprendre les idées
puzzle-streak = Jours de suite
puzzle-solved-count = Résolus
puzzle-first-try = Au 1er essai
puzzle-next-idea = Idée suivante
puzzle-any-idea = Toutes
puzzle-missed-wins = Mes victoires manquées
puzzle-next-grade = Difficulté suivante
puzzle-my-level = Mon niveau
puzzle-none-missed = Aucune victoire manquée
puzzle-none-missed-note = Quand tu laisses filer une victoire rapide sur la grille 7 × 6, elle devient un problème ici. Dans tes dernières parties, il n’en reste aucune à résoudre.
puzzle-no-more-missed = Plus aucune victoire manquée
puzzle-no-more-missed-note = Dans tes dernières parties, il n’en reste aucune autre à résoudre.
puzzle-others = Autres problèmes
puzzle-theme-two-threats = Deux menaces
puzzle-theme-stacked-threats = Menaces superposées
puzzle-theme-forcing-moves = Coups forçants
puzzle-theme-quiet-move = Coup tranquille
puzzle-theme-odd-threat = Menace impaire
puzzle-theme-even-threat = Menace paire
puzzle-theme-defend = Défense
puzzle-win-in = { colour-name } joue et gagne en { moves-count }
puzzle-defend = À { colour-name } de jouer. Un seul coup évite la défaite
