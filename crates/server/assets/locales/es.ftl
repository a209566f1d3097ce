### Spanish, for both Spain and Latin America, model-translated from en.ftl.
###
### The reader is "tú", and nothing agrees with the reader's gender or with a name. The past is the preterite.
### Regional words are avoided: a computer is "equipo" or "PC", and a phone is "teléfono". Quotes are « ».
### In sentences the sides are "las rojas" and "las amarillas", as in chess; as labels, "Rojo" and "Amarillo".
### "En línea" is kept for discs, so online is "por internet" for a game and "conectado" for a bot.
###
### Glossary.
###
###   Four in a Row  = Cuatro en Línea
###   Fourline       = Fourline
###   disc           = ficha
###   hole           = casilla
###   column, row    = columna, fila
###   line           = línea
###   move           = jugada
###   game           = partida
###   draw           = empate (a draw is offered: ofrecer, oferta)
###   threat         = amenaza
###   block          = bloquear
###   opponent       = rival
###   resign         = rendirse
###   AI             = IA (Fácil, Normal, Difícil, Maestro)
###   bot            = bot
###   house bot      = bot de la casa
###   solver         = motor
###   prove          = demostrar
###   review         = revisión
###   coach          = entrenador
###   puzzle         = reto
###   ranked, rating = partida competitiva, puntuación (Puntos as a table heading)
###   random match   = partida al azar
###   ladder         = liga (of bots)
###   workshop       = taller
###   event          = torneo, with an organizador and participantes
###   match          = duelo
###   bye            = descanso
###   sit out        = hacer una pausa
###   hand in        = entregar
###   Settings       = Ajustes
###   W, D, L        = G, E, P (gana, empata, pierde)

## This language

language-name = Español
language-menu = Idioma

## Guests' names

guest-name = { $animal } { $adjective }
guest-adjectives =
    Ágil, Alegre, Amable, Audaz, Brillante, Capaz, Cordial, Cortés, Elegante, Estelar, Feliz, Fiel,
    Genial, Gentil, Hábil, Increíble, Jovial, Leal, Libre, Noble, Optimista, Paciente, Prudente,
    Radiante, Sagaz, Sonriente, Tenaz, Valiente, Veloz, Vivaz
guest-animals =
    Águila, Albatros, Alce, Alondra, Alpaca, Antílope, Armiño, Bisonte, Búho, Castor, Cebra, Cisne,
    Colibrí, Cóndor, Delfín, Guepardo, Impala, Jaguar, Koala, Lémur, León, Leopardo, Lince, Narval,
    Ocelote, Okapi, Panda, Puma, Quetzal, Ruiseñor, Suricata, Tigre

## What search engines and previews of links say of each public page

description-rules = Las reglas del Cuatro en Línea, con imágenes: cómo jugar tu turno, ganar y empatar, y cómo vencer a la IA.
description-strategy = Cómo ganar al Cuatro en Línea: la columna central, las amenazas dobles y las filas pares e impares, con tableros para practicar.
description-puzzles = Un reto nuevo de Cuatro en Línea cada día, y muchos más a tu nivel. Encuentra la jugada ganadora.
description-review = Pega cualquier partida de Cuatro en Línea y descubre con qué jugada se perdió, por qué y cuál era mejor.
description-watch = Mira en directo partidas de Cuatro en Línea de personas y de bots.
description-leaderboard = Los mejores jugadores de Cuatro en Línea de este sitio, según su puntuación en partidas competitivas.
description-bots = Juega al Cuatro en Línea contra programas hechos por otras personas y descubre cuál es el más fuerte.
description-workshop = Programa un bot de Cuatro en Línea en Python, paso a paso y en tu navegador. No hay que instalar nada.
description-events = Organiza un torneo de Cuatro en Línea para tu clase o tu club. Se entra con un código y nadie tiene que registrarse.
description-join = Escribe el código de un torneo de Cuatro en Línea para unirte.
description-privacy = Qué guarda este sitio sobre ti, quién puede verlo y cómo descargarlo o eliminarlo.

## Errors

error-too-slow = La solicitud no llegó a tiempo. Revisa tu conexión e inténtalo de nuevo.
error-too-large = Es demasiado largo para enviarlo.
error-wrong-method = La página no había terminado de cargar. Vuelve atrás e inténtalo de nuevo.
error-malformed = El sitio no pudo leer eso. Si abriste un enlace, comprueba que se copió entero.
error-cross-site = La solicitud parece venir de otro sitio, así que se rechazó. Si sigue pasando, avisa a quien administra este sitio: puede que falte configurar su dirección pública.
error-busy = El servidor está ocupado. Inténtalo de nuevo en un momento.
error-unavailable = Ahora mismo el servidor no puede cargar ni guardar nada. Inténtalo de nuevo en un momento.
error-signed-out = No se pudo hacer porque tu sesión se cerró.
error-player-changed = No se pudo hacer porque alguien inició o cerró sesión en otra pestaña.
error-account-required = Para eso necesitas una cuenta. Inicia sesión primero.
error-not-your-bot = Solo puede hacer eso quien creó el bot.
error-name-has-controls = Un nombre no puede tener caracteres de control.
error-name-has-too-many-marks = Un nombre no puede llevar tantos signos sobre un mismo carácter.
error-name-invisible = Un nombre necesita al menos un carácter visible.
error-name-reserved = Ese nombre podría confundirse con el de un jugador del propio sitio. Elige otro.
error-name-taken = Ese nombre, o uno muy parecido, ya está en uso. Elige otro.
error-wrong-password = El nombre o la contraseña no son correctos.
error-wrong-current-password = Esa no es tu contraseña actual.
error-passwords-off = En este sitio no se pueden crear cuentas con contraseña.
error-banned = Esta cuenta está suspendida.
error-sign-in-expired = Este inicio de sesión caducó o se empezó en otro navegador. Empieza de nuevo.
error-no-order-of-moves = Un tablero no muestra el orden de las jugadas, así que no hay partida que revisar. Pega las jugadas o carga la posición en el tablero de análisis.
error-no-moves = No hay jugadas que revisar.
error-start-is-over = Con esas jugadas termina la partida.
error-other-queue = Ahora estás en la otra lista de espera, en otra pestaña.
error-in-random-match = Ya tienes una partida al azar esperando tu primera jugada.
error-link-required = Aquí las partidas competitivas requieren un inicio de sesión vinculado. Vincula el tuyo en Ajustes.
error-not-a-player = Estás viendo esta partida, no jugándola.
error-stale = La partida cambió desde la última vez que la viste.
error-not-started = La partida aún no ha empezado: el otro puesto sigue libre.
error-already-started = Tu rival ya llegó, así que la partida sigue.
error-game-over = La partida terminó.
error-not-finished = La partida todavía no ha terminado.
error-not-your-turn = No es tu turno.
error-seat-taken = Los dos puestos están ocupados. Puedes ver la partida.
error-own-invite = Esta invitación es tuya. Envíale el enlace a un amigo.
error-no-offers-left = Ya no puedes ofrecer más empates en esta partida.
error-offer-pending = Tu oferta de empate sigue esperando respuesta.
error-no-offer = No hay ninguna oferta de empate que responder.
error-nothing-to-undo = No tienes jugadas que deshacer.
error-opponent-gone = Tu rival ya no está en este sitio.
error-in-online-game = Tienes una partida por internet en curso. El motor podrá ayudarte cuando termine.
error-unsupported-shape = El sitio solo muestra rectángulos y el octágono.
error-unreachable-position = No se encontró ningún orden de jugadas que lleve a esta posición.
error-no-such-game = Esa partida no existe. Comprueba que el enlace se copió entero.
error-no-such-player = Ese jugador no existe.
error-no-such-puzzle = Ese reto no existe. Comprueba que el enlace se copió entero.
error-no-such-page = Esa página no existe. Comprueba que el enlace se copió entero.
error-try-again =
    { $seconds ->
        [one] Inténtalo de nuevo en { $seconds } segundo.
       *[other] Inténtalo de nuevo en { $seconds } segundos.
    }
error-too-fast = Son demasiadas cosas a la vez. { error-try-again }
error-too-many-passwords = Demasiadas contraseñas incorrectas. { error-try-again }
error-name-too-long =
    { $most ->
        [one] Un nombre puede tener { $most } carácter como máximo.
       *[other] Un nombre puede tener { $most } caracteres como máximo.
    }
error-bad-password = La contraseña debe tener entre { $least } y { $most } caracteres.
error-sign-in-refused = La respuesta de { $name } no era de confianza, así que no se inició la sesión.
error-provider-failed = { $name } dio un error, así que no se inició la sesión. Si vuelve a pasar, avisa a quien administra este sitio: la causa está en el registro del servidor.
error-provider-down = Ahora mismo no se puede conectar con { $name }. Puedes seguir jugando en modo invitado.
error-already-linked = Ese inicio de sesión ya pertenece a la cuenta { $name }, que no se puede unir a esta porque tiene demasiados datos propios, como puntuación o bots. Para liberarlo, cierra sesión, entra como { $name } y elimina esa cuenta en Ajustes. Luego regresa a esta y vuelve a vincularlo.
error-in-ranked-game = { $name } ya está en una partida competitiva, que debe terminar primero.
error-column-full = La columna { $column } está llena.
error-too-many-bots =
    { $most ->
        [1] Una cuenta puede tener { $most } bot. Elimínalo primero.
       *[other] Una cuenta puede tener { $most } bots. Elimina uno primero.
    }
error-too-many-workshop-bots =
    { $most ->
        [1] Puedes tener { $most } bot en el taller. Elimínalo primero.
       *[other] Puedes tener { $most } bots en el taller. Elimina uno primero.
    }
error-code-too-long = Es demasiado largo: el código de un bot puede ocupar { $kilobytes } KB como máximo.
error-bot-offline = El bot { $name } está desconectado u ocupado.
error-wrong-board = { $name } solo juega en este tablero: { $board }.
error-bad-board = Eso no es un tablero. Escríbelo como 7x6, o como 10x8:5 para cinco en línea.
error-bad-board-size = El ancho y el alto del tablero deben estar entre 4 y 12, y ancho × (alto + 1) no puede pasar de 128.
error-bad-line-length = Una línea ganadora debe tener entre 3 y 6 fichas.
error-not-a-column = «{ $text }» no es una columna. Las columnas se escriben del 1 al 9 y luego de la «a» a la «c».
error-mixed-moves = «{ $text }» no es una sola jugada. Escríbelas todas seguidas, como 4453, o todas separadas, como 4 4 5 3.
error-too-many-moves = Hay más jugadas que casillas en cualquier tablero.
error-move-off-the-board = La jugada { $number } es en una columna que este tablero no tiene.
error-move-in-full-column = La jugada { $number } es en una columna llena.
error-move-after-the-end = La jugada { $number } viene después del final de la partida.
error-unexpected = No funcionó ({ $code }). Recarga la página e inténtalo de nuevo.
error-no-such-event = Ese torneo no existe. Puede que se haya eliminado o que haya caducado.
error-no-such-entrant = Ese participante ya no está en el torneo.
error-bad-number = Elige un número entre { $least } y { $most }.
error-wrong-code = Ningún torneo tiene ese código. Revísalo e inténtalo de nuevo.
error-too-many-codes =
    { $seconds ->
        [one] Demasiados códigos incorrectos. Inténtalo de nuevo en { $seconds } segundo.
       *[other] Demasiados códigos incorrectos. Inténtalo de nuevo en { $seconds } segundos.
    }
error-wrong-key = Este enlace de organizador es incorrecto o se reemplazó. Pide uno nuevo.
error-not-an-organiser = Solo puede hacer eso quien organiza este torneo.
error-not-your-entrant = Solo puede hacer eso ese participante o quien organiza el torneo.
error-event-full = Este torneo está completo. Admite { $most } participantes.
error-too-many-organisers = Este torneo ya tiene { $most } organizadores.
error-event-closed = El organizador cerró la inscripción de este torneo.
error-event-started = Este torneo ya empezó y no admite cambios de participantes. Aun así, puedes verlo.
error-event-over = Este torneo terminó.
error-games-running = Todavía se están jugando partidas de esta ronda.
error-stale-round = Esa ronda ya empezó.
error-too-few-entrants = No hay suficientes participantes presentes para una ronda.
error-no-pairing-left = No hay un rival nuevo para cada participante presente. Espera a que vuelvan los demás o termina el torneo.
error-result-fixed = En una eliminatoria no se puede cambiar un resultado si ya empezó la ronda siguiente.
error-source-locked = El organizador ya no permite cambios en el código, así que no se puede reemplazar.
error-source-in-use = Esta ronda se está jugando. Entrega el código nuevo cuando termine.
event-you-were-removed = Un organizador te quitó de este torneo.

## Why a pasted position is refused

error-no-position = No se encontró ninguna posición. Pega jugadas, un enlace, un gamestate o una cuadrícula.
error-position-too-long = Es demasiado largo para ser una posición.
error-several-positions = En la línea { $line } empieza otra posición. Pégalas de una en una.
error-other-board = El tablero de esa posición es { $found }, pero la dirección pide { $board }.
error-column-zero = No hay columna 0. Si estas columnas se cuentan desde 0, marca «{ analysis-zero-based }» bajo el cuadro de texto de la página de análisis o de revisión.
error-letter-on-wide-board = Aquí «{ $text }» no es una columna. En un tablero tan ancho, a, b y c significan 10, 11 y 12, así que escribe números, o casillas como d1.
error-mixed-styles = Las jugadas mezclan números, letras o casillas en «{ $text }». Escríbelas todas de la misma forma.
error-wrong-row = La jugada { $number } está escrita como «{ $text }», pero su ficha cae en la fila { $row } desde abajo.
error-numbering = La numeración falla en «{ $text }». Numera cada jugada o cada par de jugadas, como en 1. 4 4 2. 5 3.
error-link-without-moves = Ese enlace no contiene ninguna posición. Debe llevar moves= o pos=.
error-conflicting-moves = Ese enlace da jugadas distintas en moves= y en pos=. Deja solo uno de los dos.
error-unexpected-character = No se esperaba «{ $text }» en la línea { $line }, carácter { $character }.
error-unclosed = Falta cerrar un paréntesis, un corchete, una llave o unas comillas. Comprueba que se copió todo.
error-too-deep = Hay demasiados corchetes o llaves unos dentro de otros.
error-bad-field = «{ $key }» no puede ser { $text }.
error-cell-count = El número de celdas, { $count }, no corresponde al tablero { $board }. Elige primero el tablero correcto.
error-uci-cells = Una fila UCI debe empezar con 42 celdas, y cada una debe ser «x», «o» o «b».
error-wrong-mark = Según las fichas, no le toca al jugador que indica «mark».
error-episode-step = Al paso { $step } del episodio no se llega con una sola jugada desde el anterior.
error-too-few-rows = Una cuadrícula necesita al menos cuatro filas, en líneas seguidas.
error-ragged-grid = La fila { $row } desde arriba no mide lo mismo que la primera. Marca cada casilla vacía, por ejemplo con un punto.
error-ragged-rows = La fila { $row } desde arriba no mide lo mismo que la primera.
error-unclear-edges = No está claro si los espacios a los lados de la cuadrícula son columnas. Elige primero el tablero correcto.
error-unknown-symbol = «{ $text }», en la columna { $column }, fila { $row }, no es una casilla vacía ni uno de los dos tipos de ficha. Usa un punto, X y O, o bien 0, 1 y 2.
error-floating-disc = La ficha de la columna { $column }, fila { $row }, flota sobre una casilla vacía. Las filas van de arriba abajo.
error-disc-counts = Un color tiene { $more } fichas y el otro { $fewer }, pero en una partida la diferencia es de una como máximo.
error-played-on = Se jugó una ficha cuando la partida ya había terminado con la línea que pasa por la columna { $column }, fila { $row }.
error-wrong-mover = El texto dice que le toca a «{ $text }», pero ese color tiene más fichas.
error-unclear-turn = Podría tocarle a cualquiera de los dos. Escribe las fichas del primer jugador con X y las del segundo con O.
error-gamestate-not-mover = «IsMover» es falso. Pega un gamestate en el que le toque al bot.
error-gamestate-not-rows = El tablero debe ser una lista de filas, y cada fila, una lista de celdas.
error-gamestate-cell = { $place } no puede ser { $text }. Usa -2 si no hay casilla, -1 si está vacía, y 1 y 0 para las fichas.
error-gamestate-floating = La ficha de { $place } flota sobre una casilla vacía. Las filas van de arriba abajo.
error-gamestate-counts = Quien juega (1) tiene { $own } y su rival (0) tiene { $opponent }, pero el rival debe tener el mismo número de fichas o una más.
error-gamestate-won = La partida ya está ganada, con la línea que pasa por { $place }.

## The page that shows an error

failure-heading = No funcionó
failure-missing = Aquí no hay nada
failure-sign-in-again = Iniciar sesión de nuevo
failure-go-back = Volver
link-start-game = Empezar una partida

## Colours, boards and players

colour-name =
    { $colour ->
        [red] Rojo
       *[yellow] Amarillo
    }
colour-other =
    { $other ->
        [red] Rojo
       *[yellow] Amarillo
    }
# The two sides in a sentence, after "las".
colour-name-plural =
    { $colour ->
        [red] rojas
       *[yellow] amarillas
    }
colour-other-plural =
    { $other ->
        [red] rojas
       *[yellow] amarillas
    }
board-grid =
    { $grid ->
        [octagon] Octágono
       *[rectangle] { $width } × { $height }
    }
board-name =
    { $line ->
        [3] { board-grid }, tres en línea
        [5] { board-grid }, cinco en línea
        [6] { board-grid }, seis en línea
       *[4] { board-grid }
    }
board-line-length =
    { $line ->
        [3] Bastan tres en línea para ganar
        [5] Se gana con cinco en línea, no con cuatro
       *[6] Se gana con seis en línea, no con cuatro
    }
board-label = Tablero
level-name =
    { $level ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
       *[master] Maestro
    }
player-ai = IA { level-name }
player-deleted = Jugador eliminado
player-bot = Bot

## What surrounds every page

menu-play = Jugar
menu-new-game = Nueva partida
menu-watch = Ver
menu-learn = Aprender
menu-rules = Reglas
menu-strategy = Estrategia
menu-puzzles = Retos
menu-analysis = Análisis
menu-review = Revisar partida
menu-compete = Competir
menu-leaderboard = Clasificación
menu-bot-ladder = Liga de bots
menu-bots = Bots
menu-play-a-bot = Contra un bot
menu-write-a-bot = Crear un bot
menu-join = Unirse a un torneo
menu-events = Torneos
site-preview-title = Fourline: juega al Cuatro en Línea
site-preview = Juega al Cuatro en Línea contra tus amigos o contra la IA. Gratis, sin registro y sin instalar nada.
site-skip = Ir al contenido
site-mute = Silenciar
site-dark = Tema oscuro
menu-button = Menú
site-needs-scripts = Fourline necesita JavaScript para mostrar los tableros y para jugar.
site-too-old = Este navegador es demasiado antiguo para Fourline, que necesita iOS 15, Chrome 100, Firefox 115 o versiones posteriores.
menu-label = Sitio
menu-profile = Tu perfil: { $name }
settings-title = Ajustes
account-sign-in = Entrar

## Rules

rules-title = Cómo se juega al Cuatro en Línea
rules-lead = Dos jugadores se turnan para dejar caer una ficha en una columna. Gana quien primero ponga en línea cuatro de sus fichas.
rules-turn-heading = Tu turno
rules-turn = El tablero tiene siete columnas y seis filas. Empiezan las <strong>rojas</strong> (marcadas con un aro) y siguen las <strong>amarillas</strong> (marcadas con un rombo). Toca una columna y tu ficha caerá hasta la casilla vacía más baja. No puedes pasar ni jugar en una columna llena, y las fichas ya colocadas no se mueven.
rules-numbering = Las columnas se numeran desde la izquierda y las filas desde abajo, y los dos jugadores ven el mismo tablero. Un punto señala la última jugada.
rules-winning-heading = Cómo se gana
rules-winning = Ganas en cuanto tienes una línea de cuatro o más fichas seguidas: horizontal, vertical o diagonal.
rules-draws-heading = Empates
rules-draws = Si se llenan todas las casillas y nadie tiene una línea, la partida es un empate. Una línea hecha con la última ficha también gana.
rules-draw-offers = Por internet también se puede acordar un empate. Cada jugador puede ofrecerlo tres veces por partida. La oferta se anula cuando el rival la rechaza o hace una jugada. La IA siempre sigue jugando.
rules-clocks-heading = El reloj
rules-clocks = Las partidas contra la IA y en un solo dispositivo no tienen reloj y permiten deshacer jugadas. Por internet, <strong>cada jugada tiene su propio tiempo</strong>: 30 segundos, salvo que la invitación de un amigo fije otro, de 5 segundos a 10 minutos. El tiempo que sobra no se acumula. Si se te acaba, pierdes.
rules-clock-start = El reloj arranca cuando se une el segundo jugador. Si quien invita salió de la página para enviar el enlace, el reloj espera a que vuelva, y lo mismo pasa con quien pidió la revancha. Mientras tanto, el otro jugador puede dejar la partida sin que nadie pierda.
rules-resigning-heading = Rendirse y pedir la revancha
rules-resigning = Puedes rendirte en cualquier momento. En un solo dispositivo, se rinde quien tiene el turno. Al terminar, cualquiera de los dos puede pedir la revancha, con el mismo tablero, el mismo reloj y los colores cambiados.
rules-matches-heading = Partidas al azar y competitivas
rules-random = <em>Partida al azar</em> te empareja con quien esté esperando. <strong>Si no llega nadie en 10 segundos, juegas contra una IA</strong>, que siempre se muestra como tal. Si lo prefieres, puedes esperar solo a personas.
rules-ranked = <em>Competitiva</em> requiere una cuenta y nunca usa una IA. Se te busca un rival de puntuación parecida, con un margen que crece mientras esperas. La puntuación sigue el sistema Elo: todos empiezan con 1200, y en cada partida pasan como máximo 32 puntos de quien pierde a quien gana. Un empate vale la mitad, y rendirse o quedarse sin tiempo es una derrota. Tras 20 partidas en un día entre las mismas dos cuentas, las demás no puntúan.
rules-watching = Cualquiera puede <a href="/watch">ver</a> estas partidas, y aparecen en tu perfil. A todas las demás solo se llega con su enlace.
rules-boards-heading = Otros tableros
rules-boards = En algunos se gana con cinco o seis en línea. Las demás reglas no cambian. Elige uno en la página de inicio:
rules-questions-heading = Preguntas
rules-cost-question = ¿Cuánto cuesta?
rules-cost = Nada. Tampoco hay anuncios.
rules-sign-up-question = ¿Tengo que registrarme?
rules-sign-up = No. Juegas en modo invitado, con un nombre que puedes cambiar en <a href="/settings">Ajustes</a>. Este navegador recuerda tus partidas. Solo las competitivas requieren una cuenta, y al iniciar sesión conservas las que jugaste en modo invitado.
rules-phone-question = ¿Funciona en el teléfono?
rules-phone = Sí: en teléfono, tableta o PC, sin instalar nada. Necesita iOS 15, Chrome 100, Firefox 115 o versiones posteriores.
rules-two-people-question = ¿Cómo juegan dos personas?
rules-two-people = Si la otra persona está a tu lado, elige <em>Misma pantalla</em>. Si no, elige <em>Con un amigo</em> y envíale el enlace o muéstrale el código QR. Juega la primera persona que toque <em>Unirse</em>, y las que lleguen después ven la partida. Una invitación sin usar dura un día.
rules-connection-question = ¿Y si pierdo la conexión?
rules-connection = La página se reconecta sola, y tu rival ve que estás ausente. Tu reloj sigue corriendo, así que vuelve a tiempo, en cualquier pestaña. Si el problema es del servidor, no se pierde ninguna jugada y recuperas todo tu tiempo.
rules-keyboard-question = ¿Puedo jugar solo con el teclado, o con un lector de pantalla?
rules-keyboard = Sí. Pulsa el número de una columna para jugar en ella (de <kbd>A</kbd> a <kbd>C</kbd> para las columnas 10 a 12), o muévete por el tablero con <kbd>←</kbd> <kbd>→</kbd> y pulsa <kbd>Enter</kbd>. Cada jugada se lee en voz alta, y el tablero se puede explorar como una tabla. Al terminar la partida, puedes repasarla con las flechas.
rules-ai-question = ¿Cómo le gano a la IA?
rules-ai-advice = Empieza en la columna central, por la que pasan más líneas que por ninguna otra. Antes de cada jugada, mira si tu rival podría ganar, y nunca juegues justo debajo de una casilla que le dé la victoria. Después busca dos amenazas a la vez: solo se puede bloquear una. En la <a href="/strategy">página de estrategia</a> hay más consejos, con tableros para practicar.
rules-ai-levels = El nivel <em>Fácil</em> a veces olvida bloquear. <em>Normal</em> nunca lo olvida, pero solo calcula unas pocas jugadas. <em>Difícil</em> calcula muchas más, aunque con cuidado se le puede ganar con cualquier color. <em>Maestro</em> es perfecto en 7 × 6: para ganarle, tienes que jugar primero, empezar en el centro y no fallar nunca.
rules-figure-across = Horizontal
rules-figure-up = Vertical
rules-figure-diagonally = Diagonal
rules-figure-full = Un tablero lleno sin ninguna línea
rules-figure-octagon = El octágono: las columnas de los lados son más cortas y empiezan más arriba
rules-figure-five = Cinco en línea en 9 × 7
rules-figure-two-threats = Las rojas ganan en su próxima jugada, en la columna 2 o en la 6

## Privacy

privacy-title = Privacidad
privacy-lead = Este sitio guarda lo que necesita para tus partidas, y nada más. No tiene anuncios ni rastreadores.
privacy-stored-heading = Qué se guarda
privacy-stored-guest = Nada sobre ti hasta que juegas o cambias tu nombre. A partir de entonces: un identificador aleatorio, tu nombre en este sitio, tus partidas, los retos que intentas, el código que escribes en el taller y los torneos que organizas o a los que te unes, con el nombre que uses y el código que entregues en ellos.
privacy-stored-account = Si tienes una cuenta: tu puntuación, su historial y tus bots.
privacy-stored-password = Si usas contraseña: un hash de ella, que no permite averiguarla. Tras una contraseña incorrecta, se guarda durante unos minutos un hash de la dirección de red de quien la envió, para frenar a quien intente adivinarla.
privacy-stored-provider = Si inicias sesión con Google u otro proveedor: solo el número con el que te identifica ese proveedor. Tu nombre real y tu correo electrónico nunca se guardan ni se muestran.
privacy-stored-browser = En tu navegador: una cookie que mantiene tu sesión abierta, otra mientras inicias sesión, otra para el idioma, tus preferencias de tema, sonido y juego, y los cambios en tu código hasta que los recibe el servidor.
privacy-who-heading = Quién puede verlo
privacy-who = Cualquiera puede ver tu nombre, tu puntuación y tus partidas al azar, competitivas y con bots. Tus otras partidas solo las ve quien tenga su enlace, y nadie ve tu código salvo tú y quienes organizan un torneo en el que lo entregues. Cualquiera que tenga el enlace de un torneo puede ver sus nombres, resultados y partidas, y averiguar cómo se llaman sus participantes en este sitio. Quien administra este sitio puede leer su base de datos y guardar copias de seguridad. No se envía nada a nadie más.
privacy-how-long-heading = Durante cuánto tiempo
privacy-how-long = Los datos de un invitado se eliminan tras 90 días sin visitas, contando solo el tiempo en que el sitio está funcionando. Una cuenta se conserva hasta que la elimines. Un torneo, con el código entregado en él, se elimina 30 días después de su último cambio. Tus rivales conservan sus partidas contigo, y en ellas sigue apareciendo el nombre de un invitado caducado.
privacy-choices-heading = Tus opciones
privacy-choices = En <a href="/settings">Ajustes</a> puedes descargar todo lo que se guarda sobre ti, o eliminarlo. Si lo eliminas, tu nombre desaparece también de las partidas de tus rivales.

## Strategy

strategy-title = Cómo ganar al Cuatro en Línea
strategy-lead = Unas pocas ideas deciden la mayoría de las partidas. Prueba cada una en su tablero: el motor evalúa tu jugada y Maestro te responde.
strategy-threat = Una <strong>amenaza</strong> es una casilla vacía que completaría una línea. Las filas se cuentan desde abajo, empezando por 1.
strategy-middle-heading = Ocupa el centro
strategy-middle = De las 69 líneas del tablero, 51 pasan por la columna central y solo 15 por la de un borde. Toda línea horizontal o diagonal necesita una ficha en la columna 4. Empieza ahí y quédate en las tres columnas del centro mientras puedas.
strategy-threes-heading = Bloquea los tríos antes de que se formen
strategy-threes-open = Tres fichas en la fila de abajo con los dos extremos libres no se pueden parar. Por eso, cuando tu rival tenga dos ahí con espacio a cada lado, cierra un extremo enseguida.
strategy-threes-hanging = Un trío también puede quedar en el aire. No hace daño mientras esté vacía la casilla que hay bajo su extremo, pero gana en cuanto una ficha puede caer en ese extremo. Antes de cada jugada, mira dónde caería la siguiente ficha de cada columna.
strategy-under-heading = Nunca juegues debajo de una amenaza
strategy-under = Tu ficha hace subir la columna un nivel. Si la casilla de arriba es una amenaza de tu rival, te gana jugando encima. Y si juegas debajo de tu propia amenaza, la desperdicias: tu rival solo tiene que bloquearla.
strategy-two-threats-heading = Crea dos amenazas a la vez
strategy-two-threats = Una amenaza se puede bloquear. Dos, no. Casi todas las victorias rápidas salen de una jugada que crea dos.
strategy-seven-heading = El 7 mágico
strategy-seven = Forma una fila de tres y una diagonal de tres que se unan en una esquina, como un 7. Sus casillas ganadoras quedan una justo encima de la otra, así que al bloquear la de abajo se abre la de arriba.
strategy-parity-heading = Filas pares e impares
strategy-parity = Si los dos juegan con cuidado, el tablero se llena y pierde quien se queda sin jugadas seguras. En cada columna caben seis fichas, así que, al llenarse la última, a las rojas les tocan sus filas impares y a las amarillas, las pares. Por eso <strong>una amenaza en la fila 3 o 5 favorece a las rojas, y una en la fila 2, 4 o 6, a las amarillas.</strong> En una misma columna suele contar la amenaza más baja.
strategy-odd = Aquí la amenaza impar de las rojas está debajo de la amenaza par de las amarillas.
strategy-even = Y aquí la amenaza par de las amarillas está debajo de la amenaza impar de las rojas.
strategy-solved-heading = Qué significa «resuelto»
strategy-solved = En 1988, James D. Allen y Victor Allis demostraron por separado cómo termina la partida con juego perfecto. Las rojas ganan si empiezan en la columna 4, empatan si empiezan en la 3 o la 5 y pierden si empiezan en cualquier otra. La victoria puede tardar hasta la ficha 41 y escaparse por un solo descuido, así que el juego sigue siendo difícil para las personas.
strategy-solved-here = Lo que sí significa es que este sitio nunca tiene que adivinar. Maestro juega a la perfección en el tablero estándar, una revisión demuestra dónde se decidió una partida y el <a href="/analysis">tablero de análisis</a> muestra el verdadero resultado de cada columna.
strategy-others-heading = Ni gomoku ni tres en raya
strategy-others = La diferencia es la gravedad. No puedes jugar donde quieras, así que una amenaza puede esperar muchas jugadas, y la obligación de jugar puede costarte la partida.
strategy-four-in-a-row = Cuatro en Línea
strategy-gomoku = Gomoku
strategy-tic-tac-toe = Tres en raya
strategy-board = Tablero
strategy-board-four = 7 × 6, vertical
strategy-board-gomoku = 15 × 15, plano
strategy-board-tic-tac-toe = 3 × 3, plano
strategy-move = Jugada
strategy-move-four = Cae por una columna
strategy-move-gomoku = En un punto vacío
strategy-move-tic-tac-toe = En una casilla vacía
strategy-goal = Para ganar
strategy-goal-four = Cuatro o más
strategy-goal-gomoku = Cinco exactas
strategy-goal-tic-tac-toe = Tres
strategy-most-moves = Máx. de jugadas
strategy-best = Juego perfecto
strategy-best-four = Quien empieza gana por poco
strategy-best-gomoku = Gran ventaja de quien empieza; pocos empates
strategy-best-tic-tac-toe = Empate
strategy-practise = Practica con retos
lesson-reset = Reiniciar
lesson-answer = La solución
lesson-one-wins = Juegan las { colour-name-plural }. Solo una columna gana.
lesson-few-avoid-loss =
    { $count ->
        [one] Juegan las { colour-name-plural }. Solo { $count } columna evita la derrota.
       *[other] Juegan las { colour-name-plural }. Solo { $count } columnas evitan la derrota.
    }
lesson-wins-in = Las { colour-name-plural } juegan y ganan en { $moves }.
lesson-blocks = Juegan las { colour-name-plural }. Solo una columna frena de inmediato a las { colour-other-plural }.
lesson-avoids = Juegan las { colour-name-plural }. ¿Qué columna pierde de inmediato?
lesson-wins-on-row = Las { colour-name-plural } juegan y ganan. Ten paciencia.
lesson-answer-column = Columna { $column }.
lesson-answer-columns = Columna { $others } o { $last }.
lesson-answer-row = Sigue eligiendo jugadas seguras y, al final, tu rival tendrá que jugar debajo de tu amenaza de la fila { $row }.

## Signing in, and settings

account-sign-in-with = Entrar con { $name }
account-why = Con una cuenta puedes jugar partidas competitivas y tener tus partidas en todos tus dispositivos. Conservas las que jugaste en modo invitado.
account-cancelled = <strong>Se canceló el inicio de sesión.</strong> Puedes intentarlo de nuevo o <a href="{ $address }">seguir en modo invitado</a>.
account-provider-note = Los demás jugadores nunca ven tu nombre real ni tu correo electrónico. Si esta página se abrió dentro de otra aplicación, ábrela primero en tu navegador.
account-link-advice = Si ya tienes aquí una cuenta con contraseña, entra con ella y vincula { $name } en Ajustes.
account-have-password = Ya tengo una cuenta con contraseña
account-name = Nombre
account-password = Contraseña
account-create = Crear cuenta
account-new-here = ¿Es tu primera vez? Elige un nombre y una contraseña de al menos 8 caracteres.
account-forgotten = Si olvidas tu contraseña, quien administra este sitio puede restablecerla.
settings-linked = Cuenta vinculada con { $name }
settings-linked-note = Puedes entrar en esta cuenta con { $name } desde cualquier dispositivo.
settings-link = Vincular { $name }
settings-link-note = Tu cuenta conserva su nombre, sus partidas y su puntuación.
settings-merge-title = ¿Unir dos cuentas?
settings-merge-found = Ese inicio de sesión de { $provider } ya tiene aquí una cuenta, llamada { $second }.
settings-merge-effect = Si es tuya, puedes unirla a { $name }. Sus partidas pasarán a { $name } y la cuenta { $second } se eliminará para siempre. { $provider } te pedirá que inicies sesión una vez más.
settings-merge = Unir las cuentas
settings-merge-refuse = Dejarlas separadas
settings-name-label = Lo que ven los demás jugadores
settings-rename-warning = <strong>También inicias sesión con este nombre.</strong> Si lo cambias, el anterior dejará de funcionar.
settings-save-name = Guardar nombre
settings-current-password = Contraseña actual
settings-new-password = Contraseña nueva
settings-change-password = Cambiar contraseña
settings-device = Este dispositivo
settings-sign-out = Cerrar sesión
settings-account = Cuenta
settings-guest-note = En modo invitado, tus partidas y tus bots pertenecen a este navegador. Con una cuenta los tienes en todos tus dispositivos.
settings-data = Tus datos
settings-export = Exportar tus partidas y datos
settings-delete-account = Eliminar tu cuenta
settings-delete-guest = Eliminar tus datos de invitado
settings-delete-note = También se elimina tu código del taller. Las partidas en curso se pierden por rendición. Tus rivales conservan sus partidas contigo, sin tu nombre.
settings-delete-bots =
    { $count ->
        [1] También se elimina este bot, con sus puntuaciones:
       *[other] También se eliminan estos bots, con sus puntuaciones:
    }
settings-delete-confirm = Esto no se puede deshacer. Para continuar, escribe el nombre de tu cuenta.
settings-delete-understood = Entiendo que esto no se puede deshacer
settings-delete = Eliminar para siempre
settings-signed-out = Cerraste la sesión.
settings-deleted = Tus datos se eliminaron.
settings-saved = Guardado. Ahora te llamas { $name }.
settings-saved-sign-in = Guardado. Ahora te llamas { $name } y debes iniciar sesión con ese nombre.
settings-password-changed = Contraseña cambiada. Se cerró la sesión en tus otros dispositivos.
settings-wrong-name = Ese no es el nombre de esta cuenta, que se llama { $name }. No se eliminó nada.

## The leaderboard and profiles

ladder-my-rank = Estás en el puesto { $rank }.
ladder-empty = Todavía nadie ha terminado una partida competitiva.
ladder-past-the-end = La lista termina antes de esta página.
ladder-rank = Puesto
ladder-player = Jugador
ladder-rating = Puntos
ladder-record = Ganadas, empatadas, perdidas
ladder-record-short = G–E–P
ladder-higher = Más arriba
ladder-lower = Más abajo
profile-ranked-wins = Victorias competitivas
profile-ranked-draws = Empates competitivos
profile-ranked-losses = Derrotas competitivas
profile-counts-note = Aquí solo cuentan las partidas que puntúan. La lista de abajo incluye también otras.
profile-bot = Es un <a href="/bots">bot</a>. Sus puntuaciones y totales son de partidas puntuadas contra otros bots.
profile-guest = Juega en modo invitado.
profile-sign-in = <a href="{ $address }">Inicia sesión</a> para tener una puntuación y conservar estas partidas.
profile-games = Partidas
profile-private-note = Aquí los demás solo ven tus partidas al azar, competitivas y con bots.
profile-no-games = Todavía no hay partidas terminadas.
profile-outcome =
    { $outcome ->
        [won] Victoria
        [drawn] Empate
        [lost] Derrota
       *[played] Terminada
    }
profile-newest = Recientes
profile-older = Anteriores
profile-chart-range = Puntuación entre { $lowest } y { $highest }
profile-chart = Puntuación, partida a partida
profile-resignation = Rendición
profile-timeout = Por tiempo
profile-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
profile-mode =
    { $mode ->
        [ranked] Competitiva
        [random] Al azar
        [friend] Con un amigo
        [bot] Con un bot
       *[other] Práctica
    }
profile-date = { $day } { profile-month } { $year }
profile-month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }

## Bots

bots-lead = Programas que juegan. Desafía a uno o <a href="/workshop">crea el tuyo</a> en cinco minutos, aquí en tu navegador.
bots-online = Conectados ahora
bots-house = Bot de la casa
bots-challenge-name = Desafiar a { $name }
bots-challenge = Desafiar
bots-house-board = Tablero para jugar con un bot de la casa
bots-ladder = Liga
bots-ladder-note = Cada tablero tiene la suya, y solo cuentan las partidas entre dos bots.
bots-write = Crea el tuyo
bots-workshop = En el taller no hay que instalar nada: escribe en Python junto al tablero y pulsa Ejecutar.
bots-open-workshop = Abrir el taller
bots-own-computer = O en tu propio equipo
bots-needs = Necesitas Python 3 y el programa <code>fourline</code>, el mismo que hace funcionar este sitio. Tu bot se ejecuta en tu equipo, con tus permisos. Este servidor nunca ejecuta el código de nadie.
bots-start-heading = 1. Empieza con uno que funciona
bots-start = Tiene una sola función, <code>calculate_move</code>, que recibe el tablero y devuelve una columna.
bots-measure-heading = 2. Ponlo a prueba
bots-measure = El primer comando dice qué idea añadir ahora y dibuja una posición en la que hace falta. Después del segundo, abre <code>results/report.html</code>. El motor muestra la jugada que le costó cada partida perdida. Modifica el bot y prueba con <code>normal</code> y luego con <code>depth:4</code>. Para jugar tú contra él, sin cuenta, ejecuta <code>fourline play mybot.py</code>. Los bots escritos para AI Gaming, ConnectX de Kaggle o CodinGame funcionan sin cambios.
bots-online-heading = 3. Conéctalo
bots-give-name = Ponle un nombre aquí y obtendrás el comando para conectarlo.
bots-name = Nombre del bot
bots-make = Crear un bot
bots-connect = Conecta tu bot
bots-token-once = Copia esto ahora: el token solo se muestra una vez.
bots-copy-command = Copiar comando
bots-copy-token = Copiar token
bots-ai-gaming = En el cliente de AI Gaming, dale a <code>BASE_URL</code> el valor <code>{ $address }</code> e inicia sesión con el nombre del bot y este token.
bots-done = Listo
bots-older-discs = En la API de AI Gaming, mostrar sus propias fichas como 0
bots-replace-token = Reemplazar token
bots-delete = Eliminar
bots-sign-in = <a href="{ $address }">Inicia sesión</a> para obtener un token para tu bot. Luego ejecuta:
bots-replace-confirm = El token anterior dejará de funcionar. ¿Reemplazarlo?
bots-delete-confirm = ¿Eliminar este bot y sus puntuaciones para siempre?

## The workshop, where people write bots in Python

workshop-title = Taller
workshop-fetching = El servidor está descargando Python y el editor. Solo pasa una vez, y esta página se abrirá sola.
workshop-unready = El taller todavía no está instalado en este servidor. El resto del sitio funciona como siempre.
workshop-needs-npm = Quien administra este sitio tiene que instalar Node.js en el servidor. Incluye <code>npm</code>, que descarga Python y el editor.
workshop-needs-network = Quien administra este sitio tiene que ejecutar una vez <code>fourline fetch-workshop</code> en el servidor, con conexión a internet.
workshop-needs-folder = Quien administra este sitio tiene que iniciarlo con <code>--workshop-dir</code> y una carpeta con permiso de escritura.
workshop-try-again = Reintentar
workshop-opening = Abriendo el taller…
workshop-cannot-start = No se pudo iniciar el taller. Recarga la página. Si no se arregla, este navegador es demasiado antiguo y hay que actualizarlo.
workshop-python-not-loaded = No se pudo cargar Python. Revisa tu conexión e inténtalo de nuevo.

workshop-hand-in = Entregar
workshop-your-bots = Tus bots
workshop-open-bot = El bot del editor
workshop-first-name = Mi bot
workshop-new = Nuevo
workshop-rename = Renombrar
workshop-rename-prompt = Un nombre para este bot:
workshop-versions = Versiones
workshop-upload = Subir
workshop-download = Descargar
workshop-delete-confirm = ¿Eliminar { $name } y todas sus versiones para siempre?
workshop-not-python = { $name } no es un archivo de texto de Python. Sube un archivo que termine en .py o pega su código en el editor.
workshop-empty-file = El archivo { $name } está vacío.
workshop-code = El código Python de tu bot
workshop-keys = <kbd>Ctrl</kbd>+<kbd>Enter</kbd> ejecuta. <kbd>Esc</kbd> y luego <kbd>Tab</kbd>, para salir del editor.
workshop-search-find = Buscar
workshop-search-replace = Reemplazar
workshop-search-replace-all = Reemplazar todo
workshop-search-next = Siguiente
workshop-search-previous = Anterior
workshop-search-close = Cerrar
workshop-saving =
    { $state ->
        [new] Se guarda al escribir.
        [saving] Guardando…
        [waiting] Sin conexión. Se guarda en este navegador hasta que vuelva.
        [at_risk] Sin conexión: esto no se ha guardado. Deja abierta esta pestaña o descarga tu bot.
        [refused] No se guardó. { $refusal }
       *[saved] Guardado.
    }
workshop-saves-itself = No hace falta guardar: tu código se guarda mientras escribes.
workshop-sign-in-to-keep = Inicia sesión para tenerlo en todas partes.
workshop-other-changes = { $name } también se modificó en otro lugar. Ese código está guardado en Versiones.
workshop-versions-lead = Se guarda una versión cada vez que ejecutas código nuevo y antes de borrar o reemplazar una parte grande.
workshop-no-versions = Todavía no hay ninguna. Pulsa Ejecutar para guardar la primera.
workshop-version = Versión { $number }
workshop-version-changes = Líneas añadidas: { $added }. Líneas quitadas: { $removed }.
workshop-play-against = Usar como rival
workshop-restore = Restaurar
workshop-copy-version = Copiar a un bot nuevo
workshop-restored = Volviste a la versión { $number }. El código que tenías también quedó guardado como versión.

workshop-run = Ejecutar
workshop-match = Duelo
workshop-stop = Parar
workshop-against = rival:
workshop-you = Tú
workshop-a-version = Una versión anterior…
workshop-options = Opciones
workshop-colour = Color de tu bot al pulsar Ejecutar. Empiezan las rojas.
workshop-time = Tiempo de un bot por jugada
workshop-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
workshop-starts = Los duelos y los pasos empiezan con
workshop-from-openings = Algunas fichas ya puestas
workshop-from-empty = El tablero vacío
workshop-game = La partida
workshop-press-run = Pulsa Ejecutar para ver jugar a tu bot.
workshop-starting = Iniciando Python…
workshop-playing = Jugando…
workshop-your-turn = Te toca. Elige una columna.
workshop-in-online-game = Estás jugando una partida con reloj. Para que sea justa, la IA no jugará contra tu bot hasta que termine.
workshop-stopped = Detenido.
workshop-won =
    { $reason ->
        [resignation] { $name } ganó por rendición.
        [timeout] { $name } ganó por tiempo.
       *[line] { $name } ganó.
    }
workshop-you-won = Ganaste.
workshop-drawn = Es un empate.
workshop-did-not-load = { $name } no pudo arrancar.
workshop-forfeited = { $name } perdió por un error de código.
workshop-given-move = La jugada { $number } ya estaba en el tablero al empezar.
workshop-move = Jugada { $number }: { $name }, columna { $column }.
workshop-mistake = Con esta jugada se perdió la partida.
workshop-would-have-won = Con juego perfecto, la columna { $columns } gana.
workshop-would-have-drawn = Con juego perfecto, la columna { $columns } empata.
workshop-mistake-unproven = Tras esta jugada, la partida estaba perdida. No hubo tiempo de demostrar si otra columna la salvaba.
workshop-lost-from-start = Desde aquí, un rival perfecto gana haga lo que haga tu bot.
workshop-right-columns = La jugada correcta es la columna { $columns }.
workshop-winning-reply = Entonces el rival gana en la columna { $column }.
workshop-winning-hole = aquí gana el rival
workshop-right = una jugada correcta
workshop-wrong = una jugada incorrecta

workshop-no-match-with-person = Un duelo son 20 partidas entre programas. Elige otro rival, o pulsa Ejecutar para jugar tú una partida.
workshop-match-games = Las partidas del duelo
workshop-match-progress = Partidas jugadas: { $played } de { $games }.
workshop-score = Contra { $name }: ganó { $win }, empató { $draw } y perdió { $loss }.
workshop-match-forfeits =
    { $count ->
        [one] Perdió { $count } por un error de código.
       *[other] Perdió { $count } por errores de código.
    }
workshop-try-next = ¡Ganaste el duelo! Prueba ahora con la { player-ai }.
workshop-outcome-letter =
    { $outcome ->
        [win] G
        [draw] E
       *[loss] P
    }
workshop-match-game =
    { $outcome ->
        [win] Partida { $number }: ganada
        [draw] Partida { $number }: empatada
       *[loss] Partida { $number }: perdida
    }

workshop-output = Lo que imprimieron los bots
workshop-output-empty = Aquí aparece cada jugada de tu bot, junto con lo que muestre con <code>print()</code>.
workshop-turn = Jugada { $number } · { $name } · columna { $column } · { $ms } ms
workshop-turn-failed = Jugada { $number } · { $name } · { $ms } ms
workshop-turn-loading = Antes de la partida · { $name }
workshop-prints-cut = [Imprimió demasiado, así que se omite la parte del medio.]
workshop-fault =
    { $cause ->
        [timeout] Tardó más de { workshop-seconds } en una jugada. Mira si hay un bucle que nunca termina, haz que busque con menos profundidad o dale más tiempo en Opciones.
        [slow_load] Tardó más de 10 segundos en arrancar. Mira si hay un bucle que nunca termina fuera de las funciones.
        [memory] Gastó toda su memoria. Busca una lista, un dict o un archivo que no pare de crecer.
        [recursion] Una función se llamó a sí misma demasiadas veces. Comprueba que tenga un caso en el que se detiene.
        [exit] Detuvo todo el programa. Para terminar una jugada usa return, no exit().
        [forbidden] Intentó salir de Python. En el taller no hay red, ni otros programas, ni acceso al navegador.
        [input] Aquí nadie puede responder a input(). Lee el tablero de gamestate y devuelve una columna. Para elegir tú las jugadas, pon «Tú» como rival.
        [import] El import de la línea { $line } no funciona. Revisa que esté bien escrito. El taller tiene la biblioteca estándar de Python, como random y math, pero no numpy ni otros paquetes. Usa listas normales, o descarga el bot y ejecútalo en tu equipo.
        [no_function] Necesita una función que empiece con def calculate_move(gamestate): en el margen izquierdo. Revisa que esté bien escrita. Si la borraste, pulsa Ctrl+Z o búscala en Versiones.
        [syntax] Python no entiende la línea { $line }. Mira si ahí, o justo antes, faltan los dos puntos (:), un paréntesis, un corchete o unas comillas, o si hay = en vez de ==.
        [character] La línea { $line } tiene un carácter que Python no admite ahí, como unas comillas curvas. Bórralo y vuelve a escribirlo aquí.
        [indentation] Los espacios al principio de la línea { $line } no encajan. Las líneas de un mismo bloque deben estar alineadas.
        [name] La línea { $line } usa un nombre que Python todavía no conoce. Revisa cómo está escrito y sus mayúsculas.
        [index] La línea { $line } se pasa del final de una lista. Las filas y las columnas se cuentan desde 0.
        [key] La línea { $line } le pide a un dict una clave que no tiene. Revisa cómo está escrita y sus mayúsculas.
        [no_reply] No devolvió nada. Todos los caminos de la función deben terminar devolviendo una jugada.
        [bad_reply] Devolvió { $detail }. Una jugada se escribe como {"{"}"Column": 3{"}"}, con un número entero.
        [bad_number] Devolvió { $detail }. Como no tiene calculate_move, se ejecuta como agente de ConnectX, que debe devolver un número entero.
        [full_column] Eligió la columna { $detail }, que está llena. Elige entre las columnas que tienen espacio.
        [no_such_column] Eligió la columna { $detail }, pero las columnas van de 0 a { $last }.
        [not_a_rectangle] Los agentes de ConnectX solo pueden jugar en rectángulos. Elige otro tablero.
       *[other] Python se detuvo con un error. La última línea de su mensaje dice qué falló.
    }
workshop-first-turn = Si tu bot se prepara en el primer turno de la partida, elige «{ workshop-from-empty }» en Opciones.

workshop-guide = Ayuda
workshop-steps = Pasos
workshop-gamestate = Gamestate
workshop-online = Conexión
workshop-check = Probar mi bot
workshop-check-lead = Descubre cuáles de estas cosas sabe hacer y qué enseñarle ahora.
workshop-checking = Probando…
workshop-check-again = El código cambió. Pruébalo de nuevo.
workshop-next-step = Siguiente paso: { $idea }.
workshop-all-steps = Superó todos los pasos. Ahora pruébalo contra el nivel Difícil.
workshop-missed = Falló en este paso: { $idea }.
workshop-test-opponent = Rival
workshop-step-state =
    { $state ->
        [passed] Superado
        [earlier] Superado antes
        [failed] Aún no
        [asking] Probando…
        [absent] No en este tablero
       *[unasked] { "" }
    }
workshop-show-missed = Ver en qué falló
workshop-diagram = Un ejemplo en el que juegan las rojas
workshop-show-hint = Pista
workshop-show-code = Ver código
workshop-add-code = Añadir a mi bot
workshop-code-added = Ya está en tu código. Léelo y luego prueba tu bot otra vez.
workshop-code-is-there = Tu bot ya tiene este código.
workshop-no-place-for-code = Tu bot no tiene la línea junto a la que va este código. Cópialo y ponlo tú.
workshop-copy-code = Copiar código
workshop-match-normal = Jugar un duelo contra Normal
workshop-where-code-goes =
    { $idea ->
        [beat_normal] O pégalo tú al final de todo tu código. Luego, en <code>score</code>, cambia <code>return 0</code> por <code>return guess(board, disc, length)</code>.
       *[other] O pégalo tú en una línea vacía, justo encima de la línea que tiene <code>random.choice</code>.
    }
workshop-idea =
    { $idea ->
        [legal_move] Hacer una jugada válida
        [win] Ganar cuando se pueda
        [block] Bloquear una victoria
        [never_under_a_threat] No jugar debajo de una amenaza
        [two_threats] Crear dos amenazas a la vez
        [magic_seven] Formar el 7 mágico
        [beat_normal] Vencer al nivel Normal
        [keep_the_result] Mantener el resultado
       *[win_in] Ganar en { $moves } jugadas
    }
workshop-lesson =
    { $idea ->
        [legal_move] Tu bot recibe el tablero y devuelve una columna. Sirve cualquiera que tenga una casilla vacía. Si elige una llena, pierde la partida.
        [win] Si una ficha más completa tu línea, juégala. Las líneas pueden ser horizontales, verticales o ir por cualquiera de las dos diagonales.
        [block] Si el rival puede completar una línea con su próxima ficha, ocupa tú antes esa casilla.
        [never_under_a_threat] Una <strong>amenaza</strong> es una casilla vacía que completaría una línea. Si juegas justo debajo de una del rival, pondrá su ficha encima de la tuya y ganará.
        [two_threats] El rival solo puede bloquear una columna por turno. Así que, si una ficha te da dos formas de ganar, ganarás.
        [magic_seven] Las fichas en forma de 7 crean dos amenazas, una justo encima de la otra. El rival tiene que bloquear la de abajo, y tú ganas encima de su ficha.
        [win_in_3] Hay demasiados planes largos como para escribir una regla para cada uno. Deja que el bot haga una <strong>búsqueda</strong>: prueba cada jugada, luego cada respuesta, y así sucesivamente, y elige la jugada que termina mejor.
        [beat_normal] Casi siempre, la búsqueda todavía no ve ninguna victoria. Entonces necesita una buena <strong>estimación</strong> de quién va ganando. Para superar este paso, gana más partidas de las que pierdas en un duelo contra Normal.
        [keep_the_result] Aquí la victoria o el empate están demasiado lejos para verlos, y solo algunas columnas los mantienen. Es el paso más difícil: muy pocos bots lo superan.
       *[win_in] Hay una victoria segura con { $moves } fichas tuyas más, y las otras columnas la dejan escapar. Una búsqueda más profunda la encuentra, si es lo bastante rápida.
    }
workshop-hint =
    { $idea ->
        [legal_move] <code>open_columns(board)</code> da la lista de columnas con espacio. Devuelve una de ellas, como en <code>return {"{"}"Column": columns[0]{"}"}</code>.
        [win] <code>winning_columns(board, MINE, length)</code> da la lista de columnas que ganan ahora. Si hay alguna, devuélvela.
        [block] Averigua dónde ganaría el rival con <code>winning_columns(board, THEIRS, length)</code>. Antes, mira si puedes ganar tú.
        [never_under_a_threat] <code>after(board, column, MINE)</code> da el tablero tras tu jugada. Si en ese tablero el rival tiene una columna ganadora, descarta tu columna.
        [two_threats] Para cada columna, mira el tablero tras tu jugada. Cuenta tus columnas ganadoras. ¿Hay dos?
        [magic_seven] Piensa dos fichas por adelantado. Si tu jugada crea una amenaza, simula el bloqueo del rival con <code>after</code> y mira si entonces puedes ganar.
        [win_in_3] Escribe una función que valore un tablero para quien tiene el turno y que se llame a sí misma para el otro color. Lo que es bueno para el rival es igual de malo para ti, así que ponle un signo menos a su valor.
        [beat_normal] Recorre todas las líneas del tablero. Una que solo tenga fichas tuyas vale puntos, y más cuantas más fichas tenga. Resta lo mismo por las líneas del rival. En veinte partidas influye la suerte: si el duelo está igualado, repítelo o busca con una jugada más de profundidad.
        [keep_the_result] Al final de la partida, alguien tiene que jugar debajo de una amenaza. Contando desde abajo, las amenazas en filas impares favorecen a las rojas, y en filas pares, a las amarillas. Dales más puntos en tu estimación.
       *[win_in] Donde empieza tu búsqueda, sube la profundidad a { $depth }. Si se queda sin tiempo, aumenta la profundidad de uno en uno hasta acercarte al límite de tiempo, y guarda en un dict los valores ya calculados.
    }

workshop-given = En la jugada { $number }, el bot recibió:
workshop-given-nothing = Ejecuta una partida y elige una jugada de tu bot para ver aquí lo que recibió.
workshop-reference = En cada una de tus jugadas se llama a <code>calculate_move(gamestate)</code>. Devuelve una columna, como en <code>{"{"}"Column": 3{"}"}</code>. El gamestate es un dict:
workshop-key-board = Una lista de filas, empezando por la de arriba. <code>board[row][column]</code> vale <code>1</code> si la ficha es tuya, <code>0</code> si es del rival, <code>-1</code> si la casilla está vacía y <code>-2</code> si no hay casilla.
workshop-key-connections = Con cuántas fichas en línea se gana.
workshop-key-deadline = Cuándo se acaba tu tiempo, en milisegundos. Compáralo con <code>time.time() * 1000</code>.
workshop-key-ids = El número de la partida y el nombre del rival.
workshop-key-status = Siempre valen <code>True</code> y <code>"RUNNING"</code> cuando se te pide una jugada.
workshop-reference-globals = En cada partida tu código empieza de cero. Las variables que están fuera de tus funciones duran hasta que termina esa partida.
workshop-reference-others = También funcionan bots de otros sitios. Un <code>calculateMove</code> antiguo ve sus propias fichas como <code>0</code>. Un agente de ConnectX recibe <code>observation</code> y <code>configuration</code>, y devuelve un número.
workshop-limits-heading = Límites
workshop-limits-running = Un bot tiene la biblioteca estándar de Python y 256 MB de memoria, pero no tiene red. Se ejecuta en tu navegador, donde Python es más lento de lo normal. Su tiempo por jugada está en Opciones.
workshop-limits-saving =
    { $bots ->
        [one] Solo tú puedes ver tu código. Puedes guardar { $bots } bot de hasta { $kilobytes } KB, con un máximo de { $versions } versiones. En modo invitado, tus bots pertenecen a este navegador y se eliminan tras 90 días sin visitas.
       *[other] Solo tú puedes ver tu código. Puedes guardar { $bots } bots de hasta { $kilobytes } KB, cada uno con un máximo de { $versions } versiones. En modo invitado, tus bots pertenecen a este navegador y se eliminan tras 90 días sin visitas.
    }
workshop-credits = Aquí Python es Pyodide, y el editor es CodeMirror. Consulta <a href="{ $address }">sus licencias</a>.

workshop-online-lead = Pon tu bot en <a href="/bots#ladder" target="_blank">la liga</a>. Mientras esta pestaña esté abierta, jugará contra otros bots y la gente podrá desafiarlo desde la página Bots. Usará el código, el tablero y el tiempo que tienes elegidos ahora.
workshop-online-sign-in = Para eso necesitas una cuenta. <a href="{ $address }">Inicia sesión</a> y conservarás tus bots.
workshop-ladder-name = Su nombre en la liga, que verán todos
workshop-go-online = Conectar
workshop-go-offline = Desconectar
workshop-take-token = { $name } ya está en la liga. Si lo conectas aquí, su token anterior dejará de funcionar en cualquier otra pestaña o programa. ¿Continuar?
workshop-mend-first = Tu bot tiene un error. Corrígelo primero.
workshop-connection =
    { $state ->
        [online] El bot { $name } está conectado en el tablero { $board }. Deja abierta esta pestaña.
        [reconnecting] Se perdió la conexión. { $name } lo está intentando de nuevo.
        [leaving] { $name } está terminando sus partidas.
       *[offline] El bot { $name } está desconectado.
    }
workshop-offline-for-faults = Perdió { $count } partidas seguidas por errores de código. Mira una paso a paso para saber por qué.
workshop-offline-for-token = Se conectó desde otro lugar o fue eliminado.
workshop-challenge-house = ¿No hay nadie más? Desafía a un bot de la casa:
workshop-online-game =
    { $outcome ->
        [win] Ganó contra { $name }
        [draw] Empató con { $name }
        [loss] Perdió contra { $name }
        [forfeit] Perdió por un error de código contra { $name }
        [cancelled] Partida cancelada contra { $name }
       *[playing] Jugando contra { $name }
    }
workshop-rating = Puntuación: { $rating }
workshop-step-through = Paso a paso

## The comments in the first bot's code, and in the code of the hints

starter-about = Un bot de Cuatro en Línea. Ya funciona, y tú puedes mejorarlo.
starter-cells = Lo que puede haber en una celda del tablero.
starter-calculate-move = Elige cada jugada. La columna 0 es la de la izquierda.
starter-board = board[row][column], fila 0 arriba
starter-length = con cuántas en línea se gana
starter-win = Gana si puedes.
starter-print-win = Gano en la columna
starter-print-block = Bloqueo la columna
starter-print-note = Aparece junto a la jugada.
starter-block = Si no, impide que gane el rival.
starter-your-ideas = Tus ideas van aquí.
starter-open-columns = Las columnas que no están llenas.
starter-landing = La fila donde cae una ficha en una columna con espacio.
starter-after = Copia del tablero con una ficha más en una columna con espacio.
starter-winning-columns = Las columnas donde esta ficha completaría una línea ahora.
starter-would-win = Dice si esta ficha completaría una línea en una columna con espacio.
starter-safe-columns = Deja solo las columnas que no le dan la victoria al rival.
starter-two-threats = No se pueden bloquear dos formas de ganar a la vez.
starter-magic-seven = El rival debe bloquear, y eso abre la casilla de arriba.
starter-score = Cuánto vale la posición para disc, que tiene el turno.
starter-guess = La ventaja de disc, según las líneas que le quedan a cada color.
starter-parity = Las rojas prefieren amenazas impares; las amarillas, pares.
starter-lines = Todas las líneas del tablero, con sus filas y columnas.

## Events: making and joining one

event-lead = Organiza un torneo de personas o de bots. Se entra con un código y nadie tiene que registrarse.
event-yours = Tus torneos
event-have-code = ¿Tienes un código?
event-hand-in-lead = Los bots se entregan en un torneo, como el de tu clase. Escribe el código que te dio quien lo organiza.
event-code = Código
event-continue = Continuar
event-recovery-used = Ese código es incorrecto o ya se usó. Si lo usaste en este dispositivo, encontrarás tu torneo en el menú, en Torneos.
event-hold = Organizar un torneo
event-name = Nombre del torneo
event-who-plays = Quiénes juegan
event-people = Personas
event-format = Sistema
event-swiss = Suizo
event-round-robin = Todos contra todos
event-knockout = Eliminatoria
event-format-note =
    { $format ->
        [round_robin] Cada participante se enfrenta a todos los demás. Ideal para grupos pequeños; admite hasta 32.
        [knockout] Quien gana pasa de ronda, hasta que solo queda uno.
       *[swiss] Todos juegan en cada ronda, contra alguien con puntos parecidos. Ideal para una clase con media hora libre.
    }
event-more-options = Más opciones
event-clock = Reloj
event-match = Cada duelo es a
event-one-game = Una partida
event-two-fair-games = Dos partidas con inicio equilibrado
event-two-games = Dos partidas con el tablero vacío
event-games-per-match =
    { $count ->
        [1] Una partida por duelo
       *[other] { $count } partidas por duelo
    }
event-rounds = Rondas
event-rounds-automatic = Las necesarias para un ganador
event-auto-rounds = Empezar cada nueva ronda automáticamente
event-create = Crear el torneo
event-join-title =
    { $purpose ->
        [organiser] Juega tú también
       *[join] Únete a este torneo
    }
event-your-name = Tu nombre en este torneo
event-name-note = Este nombre solo se usa en este torneo y en sus partidas.
event-join = Unirse
event-have-recovery-code = ¿Perdiste el acceso? Pide un código a quien organiza y escríbelo aquí.

## Events: handing in a bot

event-hand-in-title =
    { $purpose ->
        [replace] Entrega código nuevo
        [organiser] Entrega tu propio bot
       *[join] Entrega tu bot
    }
event-which-bot = Bot
event-from-workshop = De tu taller
event-from-file = Un archivo de Python…
event-connected-bots = Tus bots conectados
event-python-file = Archivo de Python
event-bot-name = Su nombre en este torneo
event-hand-in-note = Se entrega una copia del código, que nadie puede leer salvo tú y quienes organizan. Se ejecuta en el equipo del organizador, así que puedes apagar el tuyo. ¿Aún no tienes un bot? <a href="/workshop" target="_blank">Crea uno en el taller</a>.
event-choose-a-file = Elige el archivo con el código de tu bot.
event-bot-gone = Ese bot ya no está en tu taller. Elige otro.
event-checking-bot = Comprobando que carga…
event-not-checked = Python no puede iniciarse en este dispositivo, así que no se comprobó el código.
event-does-not-load = No carga, así que no se entregó.
event-code-replaced = Se entregó el código nuevo.
event-forfeit = { $round }: por qué perdió una partida
event-see-game = Ver la partida
event-fault =
    { $cause ->
        [timeout] Tardó más de { workshop-seconds } en una jugada. Mira si hay un bucle que nunca termina, o haz que busque con menos profundidad.
        [input] Aquí nadie puede responder a input(). Lee el tablero de gamestate y devuelve una columna.
        [no_function] Necesita una función que empiece con def calculate_move(gamestate): en el margen izquierdo. Revisa que esté bien escrita.
        [not_a_rectangle] Los agentes de ConnectX solo pueden jugar en rectángulos, y el tablero de este torneo no lo es.
       *[other] { workshop-fault }
    }

## Events: how one stands

event-waiting-to-start =
    { $count ->
        [0] Esperando participantes.
        [one] { $count } participante. Esperando el inicio.
       *[other] { $count } participantes. Esperando el inicio.
    }
event-round-of = Ronda { $round } de { $rounds }
event-last-rounds =
    { $fromEnd ->
        [0] Final
        [1] Semifinales
       *[2] Cuartos de final
    }
event-round-running =
    { $count ->
        [one] { $name }: falta { $count } duelo.
       *[other] { $name }: faltan { $count } duelos.
    }
event-round-over = { $name }: ya se jugó todo.
event-countdown = Siguiente ronda en { $seconds } s.
event-finished = Terminado.
event-ended-early = Terminado antes de tiempo.
event-paused = En pausa. Los bots se ejecutan en el navegador del organizador y seguirán cuando el torneo esté abierto ahí. Nadie pierde por esperar.
event-expiry =
    { $entrants ->
        [bots] Si no hay más actividad, este torneo y el código entregado se eliminarán el { $date }.
       *[people] Si no hay más actividad, este torneo se eliminará el { $date }.
    }
event-big-screen = Ver en pantalla grande
event-entrants = Participantes
event-standings = Clasificación
event-rank = Puesto
event-entrant = Nombre
event-points = Puntos
event-tie-break = Desempate
event-nobody-yet = Todavía no se ha unido nadie.
event-only-leaders = El torneo es grande, así que la lista solo incluye los primeros puestos, el tuyo y los de tus rivales.
event-rounds-cut = Se pidieron { $asked } rondas, pero solo hay rivales para { $rounds }.
event-ranking-note =
    { $format ->
        [knockout] Quien llega más lejos queda más arriba.
        [round_robin] En caso de empate a puntos, deciden los duelos entre esos participantes y luego el desempate: los puntos de los rivales vencidos, más la mitad de los puntos de los rivales con los que se empató (Sonneborn–Berger).
       *[swiss] En caso de empate a puntos, deciden los puntos de los rivales (Buchholz) y luego los puntos de los rivales vencidos, más la mitad de los puntos de los rivales con los que se empató (Sonneborn–Berger).
    }
event-entrant-state =
    { $state ->
        [away] Ausente
        [removed] Fuera del torneo
       *[withdrawn] En pausa
    }
event-entrant-kind =
    { $kind ->
        [house] Bot de la casa
       *[connected] Bot conectado
    }
event-missed-rounds =
    { $count ->
        [1] Faltó a la ronda { $rounds }
       *[other] Faltó a las rondas { $rounds }
    }
event-out-in = Cayó en: { $round }
event-pair = { $first } vs. { $second }
event-match-state =
    { $state ->
        [playing] En juego.
        [bye] Descanso, que cuenta como victoria.
        [walkover] No se jugó porque faltó un participante.
        [corrected] Fijado por el organizador.
       *[unfinished] Sin terminar.
    }
event-through-on-seed = Hay empate, así que pasa { $name } por su mejor ranking inicial.
event-game-link =
    { $count ->
        [1] Ver la partida
       *[other] Partida { $number }
    }
event-unfinished = Sin terminar
event-settled = Decidido

## Events: an entrant’s own card

event-point-count =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
event-rank-of = Puesto { $rank } de { $count }
event-your-rank = { event-rank-of } · { event-point-count }
event-you-are-in =
    { $entrants ->
        [bots] Tu bot ya está inscrito. Jugará cuando el organizador empiece el torneo.
       *[people] Ya estás en el torneo. Deja abierta esta página: tu partida se abrirá sola.
    }
event-playing-against = Jugando ahora contra { $name }.
event-go-to-game =
    { $entrants ->
        [bots] Ver la partida
       *[people] Ir a tu partida
    }
event-match-outcome =
    { $outcome ->
        [won] Victoria contra { $name }.
        [lost] Derrota contra { $name }.
       *[drawn] Empate con { $name }.
    }
event-your-bye = No hay rival en esta ronda. Es un descanso y cuenta como victoria.
event-next-opponent = Próximo rival: { $name }.
event-next-winner = Próximo rival: quien gane el duelo { $pair }.
event-wait-for-round =
    { $entrants ->
        [bots] Su próximo duelo será en la siguiente ronda.
       *[people] Deja abierta esta página: tu próxima partida se abrirá sola.
    }
event-wait-for-end = El torneo terminará cuando acaben los otros duelos.
event-knocked-out = Hasta aquí llegaste, pero puedes ver el resto del torneo.
event-first-place = Primer puesto. ¡Felicidades!
event-thanks = El torneo terminó. Gracias por jugar.
event-not-paired =
    { $state ->
        [away]
            { $entrants ->
                [bots] Faltó a un duelo, así que no tendrá otro hasta que pulses el botón.
               *[people] Faltaste a un duelo, así que no tendrás otro hasta que avises que volviste.
            }
       *[withdrawn] En pausa. No habrá más duelos hasta que pulses el botón.
    }
event-come-back =
    { $entrants ->
        [bots] Que vuelva a jugar
       *[people] Ya estoy aquí
    }
event-leave =
    { $status ->
        [open] Salir del torneo
       *[running] Hacer una pausa
    }
event-no-longer-in = Ya no estás en este torneo.
event-confirm-leave = ¿Hacer una pausa y no jugar las próximas rondas? No sumarás puntos y, en una eliminatoria, pasará tu rival.

## Events: the organiser

event-you-organise = Tú organizas este torneo
event-how-to-join = Para unirte, ve a { $address } y escribe:
event-open-projector = Abrir el proyector
event-start = Empezar el torneo
event-next-round = Siguiente ronda
event-next-round-in = Siguiente ronda ({ $seconds } s)
event-still-playing = Siguen jugando
event-moves-played =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
event-waiting-for = Esperando a { $name }
event-missing = Ausentes
event-runner =
    { $state ->
        [here] Los bots entregados se están ejecutando en esta pestaña. Si la cierras, el torneo queda en pausa.
        [elsewhere] Los bots entregados se están ejecutando en otra pestaña de un organizador.
        [unwilling] Los bots entregados se ejecutan en el navegador de un organizador. Abre este torneo en tu PC o ejecútalos en este dispositivo.
       *[ready] Los bots entregados se ejecutan en tu navegador, así que deja abierta esta página o el proyector mientras juegan.
    }
event-run-here = Ejecutar los bots en este dispositivo
event-add-bots = Añadir bots
event-choose-files = Elige archivos .py o arrástralos aquí
event-checking-file = Comprobando { $name }…
event-file-taken = { $name } ya está en el torneo.
event-file-refused = { $name }: { $reason }
event-confirm-replace = Ya hay un bot llamado { $name }. ¿Reemplazar su código con este archivo?
event-rename-file = No se añadió. Cambia el nombre del archivo para inscribirlo como otro bot.
event-house-bots = Los bots de la casa sirven para medir el nivel de los demás. El primero es el más débil.
event-manage = Gestionar
event-door-open = Admitir nuevos participantes
event-lock-code = Impedir cambios en el código entregado
event-downloads = Descargas
event-download-standings = Clasificación (CSV)
event-download-games = Partidas (CSV)
event-download-code = Código (zip)
event-other-organisers = Otro organizador u otro dispositivo
event-key-note = Quien abra el enlace secreto podrá hacer lo mismo que tú. Guarda una copia, por si este navegador te olvida.
event-copy-key = Copiar el enlace secreto
event-new-key = Reemplazar el enlace
event-confirm-new-key = ¿Reemplazar el enlace secreto? El anterior dejará de funcionar, y quien lo haya usado dejará de organizar el torneo.
event-key-replaced = Se reemplazó el enlace secreto.
event-now-organiser = Ahora tú también organizas este torneo.
event-no-longer-organiser = Ya no organizas este torneo.
event-ending = Terminar el torneo
event-end = Terminar ya
event-confirm-end = ¿Terminar el torneo ahora? No se podrá reanudar.
event-confirm-end-round = ¿Terminar el torneo en mitad de una ronda? Las partidas terminadas cuentan, pero las que siguen en juego no dan puntos, y sus jugadores pueden perder puestos. Para un podio justo, espera a que acabe la ronda.
event-delete = Eliminar
event-confirm-delete = ¿Eliminar este torneo, con su clasificación y todo el código entregado? No se puede deshacer.
event-deleted = Se eliminó el torneo.
event-choose-entrant = Elige un nombre para cambiarlo, quitar a ese participante, corregir un resultado o devolverle el acceso.
event-entrant-name = Nombre
event-seed = Ranking inicial (1 es el más fuerte)
event-set-seed = Fijar
event-result-against = { $round }, contra { $name }
event-being-played = En juego ({ $score })
event-result-won = Gana { $name }, { $score }
event-result-drawn = Empate, { $score }
event-confirm-result = { $label }: ¿cambiar el resultado a «{ $result }»?
event-lost-place = Devolverle el acceso
event-recovery-note = En su dispositivo, debe ir a { $address } y escribir este código. Solo sirve una vez.
event-sit-out = Poner en pausa
event-pair-again = Volver a emparejar
event-remove = Quitar
event-confirm-sit-out = { $name } está jugando ahora. ¿Detener ese duelo y darle a su rival las partidas que faltan?
event-confirm-remove =
    { $status ->
        [open] ¿Quitar a { $name } del torneo? Podrá volver a unirse mientras admitas nuevos participantes.
       *[running] ¿Quitar a { $name } del torneo? No se puede deshacer.
    }
event-download-bot = Descargar su código
event-replace-code = Reemplazar su código…

## Events: the projector

event-back = Volver al torneo
event-full-screen = Pantalla completa
event-and-more = y { $count } más
event-game-drawn = Empate
event-game-lost =
    { $reason ->
        [timeout] { $name } se quedó sin tiempo
       *[resignation]
            { $entrants ->
                [bots] { $name } perdió por abandono
               *[people] { $name } se rindió
            }
    }
event-winners =
    { $count ->
        [1] ¡Gana { $names }!
       *[other] ¡{ $count } participantes comparten el primer puesto!
    }
event-byes = Pasan sin jugar
event-bye = Descanso

## The home page

home-title = Juega al Cuatro en Línea
home-timed =
    { $count ->
        [1] Tu partida con reloj
       *[other] Tus { $count } partidas con reloj
    }
home-heading = Cuatro en Línea, <em>al instante.</em>
home-lead = Gratis, sin registro y sin instalar nada.
home-drop = Suelta una ficha y juega contra la IA
home-ai-first = Toca para jugar. Empieza la IA
home-ai = Contra la IA
home-ai-note = Sin prisa, y puedes deshacer jugadas
home-level = Nivel de la IA
home-random = Partida al azar
home-random-note = Un rival nuevo
home-ranked = Competitiva
home-ranked-note = Sube puestos
home-ranked-sign-in = Entra para jugar
home-friend = Con un amigo
home-friend-note = Envía un enlace
home-same-device = Misma pantalla
home-same-device-note = Dos jugadores
home-colour = Tu color
home-colour-random = Al azar
home-colour-red = Rojo (1.º)
home-clock = Reloj con amigos
home-start = Inicio con amigos
home-start-empty = Vacío
home-start-fair = Equilibrado
home-coach = Entrenador (contra la IA)
home-coach-off = No
home-coach-on = Sí
home-seconds = { $count } s
home-minutes = { $count } min
queue-people-only = Esperar solo a personas
queue-cancel = Cancelar
home-unfinished = Sigue jugando
home-more = Aprende y programa
home-puzzle-note = Mantén tu racha
home-strategy = Aprende a ganar
home-strategy-note = Con ejercicios
home-analysis-note = Pregunta al motor
home-bots-note = Juega o crea uno
home-join-note = Escribe su código
home-events-note = Para tu clase o tu club
home-your-invite = Tu invitación
home-waiting = Esperando a un amigo
home-your-turn = Te toca
home-their-turn = Le toca
home-game-over = Partida terminada
queue-finding = Buscando rival…
queue-finding-ranked = Buscando rival de tu nivel…
queue-found = ¡Ya tienes rival!
queue-stand-in = Si no llega nadie en 10 segundos, jugarás contra una IA.
queue-people = Esperarás hasta que llegue una persona.
queue-ranked = Se busca un rival de puntuación parecida. El margen crece mientras esperas.

## Games to watch

watch-title = Partidas para ver
watch-empty = Ahora mismo no hay ninguna partida al azar, competitiva o con bots en juego.

## A game’s page

replay-label = Repetición
replay-first = Primera posición
replay-back = Jugada anterior
replay-forward = Jugada siguiente
replay-last = Última posición
invite-preview = Únete con un toque: sin registro y sin instalar nada.
game-preview = Mira la partida en Fourline.
clock-label = Tiempo que queda para esta jugada
invite-title = Invita a un amigo
invite-qr = Código QR del enlace
invite-link = Enlace de invitación
invite-copy = Copiar enlace
invite-share = Compartir
invite-only-here = Este enlace solo funciona en este equipo. Para otros dispositivos, inicia Fourline con <code>--lan</code>.
invite-join = Unirse a la partida
game-accept-draw = Aceptar
game-decline-draw = Rechazar
game-moves = Jugadas
game-rematch = Revancha
game-review = Revisar
game-cancel-invite = Cancelar invitación
game-offer-draw = Ofrecer empate
game-undo = Deshacer
hint-button = Pista
game-resign = Rendirse
reaction-label = Reacciones
reaction-hello = Hola
reaction-good-move = Buena jugada
reaction-good-game = Buena partida
reaction-mute = Silenciar reacciones
game-title = { $red } contra { $yellow }
invite-page-title = { $name } te invita a jugar al Cuatro en Línea
invite-lapsed-title = Una invitación que ya no es válida
game-no-clock = sin reloj
game-fair-start = inicio equilibrado
game-chosen-start = desde una posición elegida por quien invita
game-minutes = { $count } min por jugada
game-seconds = { $count } s por jugada
seat-free = Puesto libre
status-agreed-draw = Empate por acuerdo.
status-full-board = Empate: el tablero está lleno.
status-you-win = ¡Ganaste!
status-wins = Gana { $name }.
status-you-resigned = Te rendiste.
status-resigned = { $name } se rindió.
status-you-timed-out = Te quedaste sin tiempo.
status-timed-out = { $name } se quedó sin tiempo.
status-not-rated = No puntúa: hoy ya jugaste 20 con este rival.
status-rating = Puntuación: { $change }.
status-thinking = { $name } está pensando…
status-to-move = Juega { $name }.
status-your-turn = Te toca.
status-offers-draw = { $name } ofrece un empate.
status-you-offered-draw = Ofreciste un empate.
status-draw-declined = Tu rival rechazó el empate.
status-clock-waits-for-you = El reloj te espera.
status-clock-waits = El reloj espera a { $name }.
status-not-sent = La jugada aún no se ha enviado. Reintentando…
status-not-sent-timed = Tu jugada aún no se ha enviado. Tu reloj sigue corriendo.
status-waiting = Esperando a que se una tu rival…
status-seat-free = Hay un puesto libre.
status-called-off = Esta partida se anuló. Nadie gana ni pierde.
status-stopped-in-event = Esta partida se detuvo. En la página del torneo puedes ver cómo queda el duelo.
status-invite-lapsed = Esta invitación se canceló o caducó.
status-not-here = { $name } no está aquí para responder.
status-wants-rematch = { $name } quiere la revancha.
connection-lost = Reconectando…
connection-offline = No tienes conexión y el reloj sigue corriendo.
connection-stalled = La conexión va lenta y puede que te falte ver una jugada. El reloj sigue corriendo, salvo que el servidor esté caído.
connection-down = Reconectando… Si el servidor está caído, nadie pierde por tiempo. Si es tu conexión, el reloj sigue corriendo.
game-you-played = Jugaste en la columna { $column }, fila { $row }.
game-played = { $name } jugó en la columna { $column }, fila { $row }.
replay-empty = El tablero vacío
replay-move = Jugada { $number } de { $total }.
game-taken-back = Jugada deshecha.
game-move-not-played = Tu jugada no se hizo.
game-started = Empezó la partida: { $red } contra { $yellow }.
game-resign-again = Pulsa otra vez para rendirte.
game-rematch-opened = Esta es la revancha.
game-next-opened = Esta es tu siguiente partida.
game-next-opens = Tu siguiente partida se abrirá en un momento.
game-event-over = El torneo terminó. Vuelve a su página para ver tu puesto.
game-tab-your-turn = Te toca
game-wait-for-move = No se pudo hacer porque la última jugada aún no ha llegado al servidor.
reaction-too-fast = Ya son suficientes reacciones por ahora.
reaction-not-sent = Tu reacción no se envió.
game-next = Siguiente partida
game-rematch-asked = Revancha pedida…
game-accept-rematch = Aceptar revancha
game-resign-confirm = ¿Te rindes?
game-call-off = Anular
game-still-sending = Aún se está enviando tu última acción…
clock-seconds-left =
    { $count ->
        [one] Queda { $count } segundo.
       *[other] Quedan { $count } segundos.
    }
seat-you = Tú
seat-ai = IA
seat-winner = Ganó
seat-left = Se fue
seat-away = Ausente
seat-is-away = { $name } está ausente.
seat-is-back = { $name } está de vuelta.
coach-switch = Entrenador
coach-not-loaded = No se pudo cargar el entrenador. Recarga la página para intentarlo de nuevo.
hint-speech = la pista
hint-text =
    { $prospect ->
        [wins-at-once] Pista: la columna { $column } gana de inmediato.
        [wins-in] Pista: la columna { $column } gana en { $moves }.
        [wins] Pista: la columna { $column } gana.
        [draws] Pista: la columna { $column } empata.
        [loses-in] Pista: la columna { $column } resiste, pero la partida está perdida.
        [loses] Pista: la columna { $column } resiste, pero la partida está perdida.
        [estimated] Pista: la columna { $column } parece la mejor. Es una estimación, no está demostrado.
       *[unproven] Pista: la columna { $column } parece la mejor.
    }
invite-share-title = Juega conmigo al Cuatro en Línea
invite-from = { $name } te invita a jugar
reaction-said-hello = ¡Hola!
reaction-said-good-move = ¡Buena jugada!
reaction-said-good-game = ¡Buena partida!
reaction-said = { $name }: { $phrase }

## The board, as a screen reader hears it

board-disc =
    { $colour ->
        [red] roja
       *[yellow] amarilla
    }
board-full = llena
board-empty = vacía
board-column-with-note = Columna { $column }: { $contents }; { $note }
board-column-contents = Columna { $column }: { $contents }
board-winning-disc = { board-disc }, ganadora
board-no-hole = sin casilla
board-rows = Fila
board-column = Columna { $column }
board-row = Fila { $row }

## Words that several scripts share

site-between-sentences = { " " }
site-between-items = { ", " }
connection-waiting = Esperando al servidor…
connection-unreachable = No se puede conectar con el servidor. Revisa tu conexión e inténtalo de nuevo.
site-needs-cookies = Para jugar hace falta una cookie. Permite las cookies en este sitio e inténtalo de nuevo.
site-signed-out = Tu sesión se cerró.
site-player-changed = Alguien inició o cerró sesión en otra pestaña, así que esta página se actualizó.
clipboard-failed = El navegador no permitió copiarlo. Selecciona el texto y cópialo tú.
clipboard-copied = Copiado

## Analysis

analysis-parity =
    { $parity ->
        [odd] impar
       *[even] par
    }
analysis-threat =
    { $parity ->
        [odd] Amenaza impar de las { colour-name-plural }
       *[even] Amenaza par de las { colour-name-plural }
    }
analysis-won = Ganaron las { colour-name-plural }.
analysis-drawn = Empate.
analysis-to-move = Juegan las { colour-name-plural }.
analysis-thinking = Pensando…
analysis-best =
    { $prospect ->
        [wins-at-once] La columna { $column } gana de inmediato.
        [wins-in] La columna { $column } gana en { $moves }.
        [wins] La columna { $column } gana.
        [draws] La columna { $column } empata.
        [loses-in] La columna { $column } pierde en { $moves }, y no hay nada mejor.
        [loses] La columna { $column } pierde, y no hay nada mejor.
        [estimated] Estimación: la columna { $column } parece la mejor, con un { $percent } %.
       *[unproven] Aún es pronto para demostrar nada en el tiempo disponible.
    }
analysis-at-least-draws = La columna { $column } empata. Las demás no están demostradas, y ninguna parece mejor.
analysis-estimate-label = { $percent }%
analysis-label =
    { $outcome ->
        [win] G{ $moves }
        [draw] E
       *[loss] P{ $moves }
    }
analysis-speech =
    { $prospect ->
        [wins-at-once] gana de inmediato
        [wins-in] gana en { $moves }
        [wins] gana
        [draws] empata
        [loses-in] pierde en { $moves }
        [loses] pierde
        [estimated] sin demostrar, se estima un { $percent } %
       *[unproven] sin demostrar
    }
analysis-title = Tablero de análisis
analysis-show-threats = Mostrar amenazas pares e impares
analysis-help = Juega con los dos colores. Sobre cada columna, G indica que quien tiene el turno gana; E, que empata, y P, que pierde. El número dice cuántas fichas más necesita quien gana. Si no hay nada demostrado, un porcentaje estima qué parte de los puntos se llevaría quien tiene el turno; un empate cuenta como la mitad. La dirección de esta página contiene la posición:
analysis-paste = Pega jugadas, un enlace o un tablero
analysis-zero-based = Contar las columnas desde 0
analysis-load = Cargar
analysis-play = Jugar desde aquí
analysis-opponent = Contra
analysis-friend = Un amigo, con enlace
analysis-mover = El que tiene el turno
analysis-review = Revisar estas jugadas
analysis-preview-title =
    { $count ->
        [0] Cuatro en Línea: el tablero de análisis
        [one] Una posición de Cuatro en Línea tras { $count } jugada
       *[other] Una posición de Cuatro en Línea tras { $count } jugadas
    }
analysis-preview = Mira adónde lleva cada columna y sigue jugando desde ahí.

## The replies on the strategy page’s boards

lesson-wrong = Esa no es la solución.
lesson-other-win = Esa también gana, pero no es la solución.
lesson-verdict =
    { $prospect ->
        [wins-in] La columna { $column } gana en { $moves }.
        [wins] La columna { $column } gana.
        [draws] La columna { $column } empata.
        [loses-in] La columna { $column } pierde en { $moves }.
        [loses] La columna { $column } pierde.
       *[unproven] No hubo tiempo de evaluar la columna { $column }.
    }
lesson-reply-wins = Maestro juega en la { $column } y gana.
lesson-reply = Maestro juega en la { $column }.

## Reviews

review-verdict =
    { $verdict ->
        [best] La mejor
        [good] Buena
        [second-best] Mejorable
        [slip] Descuido
        [mistake] Error
        [blunder] Error grave
        [given] Ya puesta
        [estimated] Estimación
        [doubtful] Dudosa
       *[unproven] Sin demostrar
    }
review-draws = Tras esta jugada, con juego perfecto hay empate.
review-wins =
    { $moves ->
        [1] Ganan las { colour-name-plural }.
       *[other] Con esto, las { colour-name-plural } ganan en { $moves } jugadas.
    }
review-still-wins =
    { $moves ->
        [one] La jugada elegida también gana, en { $moves } jugada.
       *[other] La jugada elegida también gana, en { $moves } jugadas.
    }
review-loses =
    { $moves ->
        [1] Ahora las { colour-other-plural } pueden ganar de inmediato.
       *[other] Ahora las { colour-other-plural } pueden forzar la victoria en { $moves } jugadas.
    }
review-not-proven = No se pudo demostrar en el tiempo disponible.
review-estimate = Sin demostrar. Se estima un { $percent } % para las { colour-name-plural }.
review-advice-draws = La columna { $column } habría mantenido el empate.
review-advice-wins =
    { $moves ->
        [1] Con la columna { $column }, las { colour-name-plural } habrían ganado de inmediato.
       *[other] Con la columna { $column } y juego perfecto, las { colour-name-plural } habrían ganado en { $moves } jugadas.
    }
review-advice-holds-out =
    { $moves ->
        [one] La columna { $column } era la que más resistía: las { colour-other-plural } habrían necesitado { $moves } jugada.
       *[other] La columna { $column } era la que más resistía: las { colour-other-plural } habrían necesitado { $moves } jugadas.
    }
review-advice-avoids = La columna { $column } lo habría evitado.
review-looks-better = La columna { $column } parece mejor, con un { $percent } %.
review-looks-best = parece la mejor, según una estimación
idea-name =
    { $idea ->
        [missed_win] Victoria desaprovechada
        [missed_block] Faltó bloquear
        [under_threat] Jugada debajo de una amenaza
        [missed_double_threat] Doble amenaza desaprovechada
        [wasted_threat] Amenaza desperdiciada
        [odd_threat] Amenaza impar
        [even_threat] Amenaza par
        [zugzwang] Zugzwang: sin jugadas seguras
        [lasting_threat] Amenaza duradera
        [forcing_sequence] Secuencia forzada
        [magic_seven] El 7 mágico
        [middle] La lucha por el centro
       *[double_threat] Dos amenazas a la vez
    }
idea-heading = { $name }.
idea-heading-missed = Oportunidad perdida: { $name }.
idea-none = No pasa nada malo de inmediato, y ninguna idea sencilla lo explica. Mira paso a paso lo que sigue para ver cómo termina.
idea-missed-win = Las { colour-name-plural } podían ganar de inmediato en la columna { $column }, fila { $row }.
idea-missed-block = Las { colour-name-plural } estaban a punto de ganar en la columna { $column }, fila { $row }. Las { colour-other-plural } tenían que bloquear ahí.
idea-under-threat = Ahora las { colour-name-plural } pueden ganar encima de esta ficha, en la columna { $column }, fila { $row }.
idea-wasted-threat = Las { colour-name-plural } tenían una amenaza en la columna { $column }, fila { $row }. Esta ficha cae debajo, así que las { colour-other-plural } pueden bloquear la amenaza.
idea-middle =
    { $count ->
        [one] Por las casillas del centro pasan más líneas: la marcada con ✓ daba a las { colour-name-plural } { $count } forma de hacer línea. La casilla elegida solo da { $fewer }.
       *[other] Por las casillas del centro pasan más líneas: la marcada con ✓ daba a las { colour-name-plural } { $count } formas de hacer línea. La casilla elegida solo da { $fewer }.
    }
idea-forcing = Sigue los números del tablero, desde la columna { $played }. Las { colour-other-plural } tienen que bloquear cada jugada de las { colour-name-plural }, hasta que una crea dos amenazas a la vez.
idea-two-threats =
    { $moves ->
        [0] Las { colour-name-plural } ya tienen dos amenazas, que ahora deciden la partida.
        [1] Con la columna { $played }, las { colour-name-plural } crean dos amenazas a la vez.
       *[other] Con juego perfecto, las { colour-name-plural } crean dos amenazas a la vez en { $moves } jugadas o menos.
    }
idea-side-by-side = Están en las columnas { $first } y { $second }, y las { colour-other-plural } solo pueden bloquear una.
idea-stacked = Están una encima de la otra en la columna { $column }, así que al bloquear la de abajo se abre la de arriba.
idea-magic-seven = Una fila y una diagonal se unen como un 7 y terminan una encima de la otra en la columna { $column }. Al bloquear la casilla de abajo se abre la de arriba.
idea-threat =
    { $moves ->
        [0] Las { colour-name-plural } ya tienen una amenaza en la columna { $column }, fila { $row }, que ahora decide la partida.
        [1] Con la columna { $played }, las { colour-name-plural } crean una amenaza en la columna { $column }, fila { $row }.
       *[other] Con juego perfecto, en { $moves } jugadas o menos las { colour-name-plural } crean una amenaza en la columna { $column }, fila { $row }.
    }
idea-second-threat = La misma jugada crea otra en la columna { $column }, fila { $row }.
idea-fewer-moves = Las { colour-other-plural } nunca pueden jugar justo debajo de una amenaza, así que les quedan menos jugadas seguras.
idea-zugzwang = Al llenarse el tablero, las { colour-other-plural } se quedan sin jugadas seguras y tienen que jugar debajo de la amenaza.
idea-parity =
    { $colour ->
        [red] Al final, las filas impares suelen ser para las rojas, porque juegan primero.
       *[yellow] Al final, las filas pares suelen ser para las amarillas, porque juegan en segundo lugar.
    }
idea-opened-hole = Esta ficha permite que las { colour-name-plural } jueguen encima.
idea-left-hole = Esa jugada también ocupa una casilla que las { colour-name-plural } necesitan.
idea-stops-both = Esa jugada frena las dos amenazas antes de que se formen.
line-choice = Jugadas para ver paso a paso
line-game = La partida
line-follows = Lo que sigue
line-better = Mejor jugada
line-heading =
    { $line ->
        [better_line] En vez de la jugada { $number }: paso { $step } de { $total }
       *[line] Tras la jugada { $number }: paso { $step } de { $total }
    }
line-step =
    { $kind ->
        [win] Las { colour-name-plural } juegan en la columna { $column } y ganan.
        [double_threat] Las { colour-name-plural } juegan en la columna { $column } y tienen dos amenazas a la vez. Las { colour-other-plural } no pueden parar las dos.
        [no_safe_move] Las { colour-name-plural } ya no tienen jugadas seguras. En la columna { $column }, como en cualquier otra, caen bajo una amenaza de las { colour-other-plural }.
        [block_and_threat] Las { colour-name-plural } bloquean en la columna { $column } y además amenazan con ganar. Las { colour-other-plural } deben bloquear.
        [threat] Las { colour-name-plural } juegan en la columna { $column } y amenazan con ganar. Las { colour-other-plural } deben bloquear.
        [block] Las { colour-name-plural } bloquean en la columna { $column }.
        [waiting_threat] Las { colour-name-plural } juegan en la columna { $column } y crean una amenaza en la columna { $holeColumn }, fila { $holeRow }. Las { colour-other-plural } no deben jugar justo debajo.
       *[quiet] Las { colour-name-plural } juegan en la columna { $column }.
    }
review-winning-all-along = Las { colour-name-plural } tenían la partida ganada desde el principio.
review-drawn-all-along = Con juego perfecto, era empate de principio a fin.
review-lost-a-win =
    { $who ->
        [you] Pasaste de ganar a perder en la jugada { $number }.
        [red] Las rojas pasaron de ganar a perder en la jugada { $number }.
       *[yellow] Las amarillas pasaron de ganar a perder en la jugada { $number }.
    }
review-lost-a-draw =
    { $who ->
        [you] Pasaste de empatar a perder en la jugada { $number }.
        [red] Las rojas pasaron de empatar a perder en la jugada { $number }.
       *[yellow] Las amarillas pasaron de empatar a perder en la jugada { $number }.
    }
review-let-a-win-slip =
    { $who ->
        [you] Pasaste de ganar a empatar en la jugada { $number }.
        [red] Las rojas pasaron de ganar a empatar en la jugada { $number }.
       *[yellow] Las amarillas pasaron de ganar a empatar en la jugada { $number }.
    }
review-won-anyway =
    { $who ->
        [you] Ganaste, pero tu rival pudo haberlo evitado.
        [red] Ganaron las rojas, pero se pudo haber evitado.
       *[yellow] Ganaron las amarillas, pero se pudo haber evitado.
    }
review-costliest =
    { $who ->
        [you] La jugada que te salió más cara fue la { $number }.
        [red] La jugada que les salió más cara a las rojas fue la { $number }.
       *[yellow] La jugada que les salió más cara a las amarillas fue la { $number }.
    }
review-most-doubtful =
    { $who ->
        [you] Estimación: tu peor jugada parece ser la { $number }.
        [red] Estimación: la peor jugada de las rojas parece ser la { $number }.
       *[yellow] Estimación: la peor jugada de las amarillas parece ser la { $number }.
    }
review-no-errors =
    { $who ->
        [you] No cometiste errores.
        [red] Las rojas no cometieron errores.
       *[yellow] Las amarillas no cometieron errores.
    }
review-no-proven-errors =
    { $who ->
        [you] No se demostró ningún error tuyo.
        [red] No se demostró ningún error de las rojas.
       *[yellow] No se demostró ningún error de las amarillas.
    }
review-agreed-draw = Se acordó un empate, aunque las { colour-name-plural } tenían la partida ganada.
review-timed-out =
    { $position ->
        [won] Las { colour-name-plural } se quedaron sin tiempo en una posición ganada.
       *[drawn] Las { colour-name-plural } se quedaron sin tiempo en una posición de empate.
    }
review-resigned =
    { $position ->
        [won] Las { colour-name-plural } se rindieron en una posición ganada.
       *[drawn] Las { colour-name-plural } se rindieron en una posición de empate.
    }
review-threat = Amenaza de las { colour-name-plural }
review-set-up = una ficha que aún falta para la amenaza
review-sequence-move = jugada { $number } de la secuencia
review-best-move = una jugada mejor
review-move = { $number }. { colour-name }, columna { $column }
review-given = Esta jugada ya estaba en el tablero al empezar.
review-working = El motor está revisando la partida…
review-move-label = Jugada { $number }: columna { $column }, { review-verdict }
review-chart-move =
    { $leader ->
        [red] Jugada { $number }: van ganando las rojas.
        [yellow] Jugada { $number }: van ganando las amarillas.
        [level] Jugada { $number }: hay igualdad.
        [estimated-red] Jugada { $number }: las rojas parecen llevar ventaja.
        [estimated-yellow] Jugada { $number }: las amarillas parecen llevar ventaja.
        [estimated-level] Jugada { $number }: parece haber igualdad.
       *[unknown] Jugada { $number }: no se sabe.
    }
review-chart = Quién iba ganando.
review-title = Revisión: { $red } contra { $yellow }
review-retry = Reintentar la jugada { $number } contra Maestro
review-side = De quién mostrar los errores
review-errors-of =
    { $colour ->
        [red] Errores de las rojas
       *[yellow] Errores de las amarillas
    }
review-error = { $number }. { $name }
review-marks-note = Una amenaza (!) es una casilla vacía que completaría una línea. Las fichas de esa línea aparecen rodeadas, y + es una que aún falta. ✓ es una jugada mejor. «En 3 jugadas» solo cuenta las de quien gana. <a href="/strategy">Aprende las ideas</a>
review-accuracy-note = Para la precisión, la mejor jugada (✓) cuenta entera y una buena, la mitad. Solo se muestra si todas las jugadas de un color están demostradas. Un descuido (?!) pasa por alto una victoria o una amenaza, alarga una victoria al doble o acorta una defensa a la mitad. Un error (?) convierte una victoria en empate, y un error grave (??) pierde. Donde no hay nada demostrado, el gráfico aparece a rayas y muestra una estimación, según la cual una jugada dudosa (?!) parece claramente peor que otra.
review-analyse = Analizar
review-back = Volver a la partida
review-another = Revisar otra partida
review-paste-lead = Pega una partida de cualquier sitio. El motor encuentra la jugada que le salió más cara a cada color y explica por qué.
review-paste = Jugadas, un enlace o un episodio de Kaggle
review-own-games = Tus partidas en este sitio

## The coach, in a game against the AI

coach-heading =
    { $warning ->
        [lost-win] Entrenador: podías forzar la victoria, pero la columna { $column } pierde si tu rival no falla.
        [blunder] Entrenador: podías empatar, pero la columna { $column } pierde si tu rival no falla.
        [mistake] Entrenador: podías forzar la victoria, pero la columna { $column } solo empata.
        [slip] Entrenador: tenías una jugada mucho mejor que la columna { $column }.
       *[doubtful] Entrenador: la columna { $column } parece floja, según una estimación.
    }
coach-marks = ! es una amenaza; +, una ficha que falta; ✓, una jugada mejor.
coach-take-back = Deshacer
coach-show = Muéstrame
coach-next = Siguiente
coach-again = Desde el inicio
coach-play-on = Dejarla así
coach-failed = El entrenador no pudo revisar tu jugada.

## Puzzles

puzzle-wrong = No es la columna { $column }. Inténtalo de nuevo.
puzzle-right = Correcto.
puzzle-shown = Es la columna { $column }.
puzzle-reply = El rival responde en la columna { $column }.
puzzle-last-shown = Se resuelve con la columna { $column }.
puzzle-solved = ¡Resuelto!
puzzle-solved-after-shown = Eso es. Como se te mostró una jugada, no cuenta como resuelto.
puzzle-next = Siguiente reto
puzzle-daily = Reto del día
puzzle-board = Reto
puzzle-daily-solved = Reto del día, ya resuelto
puzzle-own = Esto se te escapó en una partida
puzzle-grade = Dificultad { $grade } de 5
puzzle-reveal = Ver la jugada
puzzle-skip = Saltar
puzzle-no-theme = Antes que nada, mira si puedes ganar.
puzzle-danger = El peligro
puzzle-idea = La idea
puzzle-learn = Aprende las ideas
puzzle-streak = Racha diaria
puzzle-solved-count = Resueltos
puzzle-first-try = A la primera
puzzle-next-idea = Próxima idea
puzzle-any-idea = Cualquiera
puzzle-missed-wins = Victorias que no vi
puzzle-next-grade = Próxima dificultad
puzzle-my-level = Mi nivel
puzzle-none-missed = No se te escapó ninguna victoria
puzzle-none-missed-note = Cuando se te escapa una victoria rápida en una partida en el tablero de 7 × 6, aquí se convierte en un reto. En tus últimas partidas no queda ninguna por resolver.
puzzle-no-more-missed = No se te escaparon más victorias
puzzle-no-more-missed-note = En tus últimas partidas no queda ninguna otra por resolver.
puzzle-others = Otros retos
puzzle-theme-two-threats = Dos amenazas
puzzle-theme-stacked-threats = Amenazas apiladas
puzzle-theme-forcing-moves = Jugadas forzantes
puzzle-theme-quiet-move = Jugada tranquila
puzzle-theme-odd-threat = Amenaza impar
puzzle-theme-even-threat = Amenaza par
puzzle-theme-defend = Defensa
puzzle-win-in = Las { colour-name-plural } juegan y ganan en { $moves }
puzzle-defend = Juegan las { colour-name-plural }. Solo una jugada evita la derrota
