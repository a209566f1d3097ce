### Portuguese (pt), model-translated from en.ftl.
###
### Brazilian usage and spelling, with “você”, in words that are also understood in Portugal.
### Buttons take the infinitive, and instructions the imperative. Nothing agrees with a player's gender.
### The sides are “o Vermelho” and “o Amarelo”: each sentence supplies the article.
### Guests' animals are all masculine. The letters V, E and D stand for vitória, empate and derrota.
###
### Glossary.
###
###   Four in a Row  = Quatro em Linha
###   Fourline       = Fourline
###   disc           = peça
###   hole           = casa
###   column, row    = coluna, fileira
###   line           = linha
###   move           = jogada
###   draw           = empate
###   threat         = ameaça
###   block          = bloquear
###   AI             = IA (Fácil, Normal, Difícil, Mestre)
###   bot            = bot (house bot = bot do site)
###   solver         = solucionador
###   review         = revisão
###   coach          = treinador
###   ranked, rating = competitiva, rating
###   workshop       = oficina
###   event          = torneio (organizador, participante)
###   match          = confronto
###   bye            = folga
###   hand in        = entregar
###   game           = partida (one that is played), jogo (the game itself)
###   round          = rodada
###   seed           = ranking inicial
###   resign         = desistir
###   puzzle         = desafio
###   leaderboard    = ranking
###   bot ladder     = liga de bots
###   guest          = visitante
###   sign in, join  = entrar, participar
###   slip, mistake, blunder = deslize, erro, erro grave

## This language

language-name = Português
language-menu = Idioma

## Guests' names

guest-name = { $animal } { $adjective }
guest-adjectives =
    Ágil, Amável, Astuto, Atento, Audaz, Bondoso, Brilhante, Calmo, Campeão, Contente, Corajoso,
    Criativo, Curioso, Destemido, Esperto, Feliz, Genial, Gentil, Hábil, Heroico, Leal, Nobre,
    Paciente, Risonho, Sábio, Sereno, Simpático, Sortudo, Valente, Veloz
guest-animals =
    Albatroz, Bisonte, Canário, Canguru, Castor, Cisne, Coala, Coelho, Colibri, Condor, Esquilo,
    Faisão, Falcão, Golfinho, Hamster, Jaguar, Leão, Leopardo, Lince, Lobo, Narval, Ouriço, Panda,
    Pelicano, Pinguim, Polvo, Puma, Rouxinol, Salmão, Suricato, Tigre

## What search engines and previews of links say of each public page

description-rules = As regras do Quatro em Linha, com imagens: como jogar, ganhar e empatar, e como vencer a IA.
description-strategy = Como ganhar no Quatro em Linha: a coluna do meio, ameaças duplas e fileiras pares e ímpares, com tabuleiros para treinar.
description-puzzles = Um desafio novo de Quatro em Linha por dia, e muitos outros no seu nível. Encontre a jogada que vence.
description-review = Cole qualquer partida de Quatro em Linha e veja que jogada causou a derrota, por que foi assim e o que era melhor.
description-watch = Veja pessoas e bots jogando Quatro em Linha, ao vivo.
description-leaderboard = Os melhores jogadores de Quatro em Linha deste site, pelo rating nas partidas competitivas.
description-bots = Jogue Quatro em Linha contra programas escritos por outras pessoas e veja qual é o mais forte.
description-workshop = Escreva um bot de Quatro em Linha em Python, no navegador, passo a passo. Não é preciso instalar nada.
description-events = Organize um torneio de Quatro em Linha para a sua turma ou clube. Todos participam com um código, sem criar conta.
description-join = Digite o código para participar de um torneio de Quatro em Linha.
description-privacy = O que este site guarda sobre você, quem pode ver e como baixar ou apagar esses dados.

## Errors

error-too-slow = O pedido não chegou a tempo. Verifique a conexão e tente de novo.
error-too-large = Isso é longo demais para enviar.
error-wrong-method = A página ainda não tinha carregado por completo. Volte e tente de novo.
error-malformed = O site não conseguiu ler isso. Se você abriu um link, veja se ele foi copiado inteiro.
error-cross-site = O pedido parece ter vindo de outro site, por isso foi recusado. Se isso continuar, avise quem administra este site: pode faltar configurar o endereço público.
error-busy = O servidor está ocupado. Tente de novo daqui a pouco.
error-unavailable = O servidor não consegue carregar nem salvar nada agora. Tente de novo daqui a pouco.
error-signed-out = A sua sessão terminou, por isso a ação não foi feita.
error-player-changed = Alguém entrou ou saiu de uma conta em outra aba, por isso a ação não foi feita.
error-account-required = Para isso, é preciso ter conta. Entre primeiro.
error-not-your-bot = Só o dono do bot pode fazer isso.
error-name-has-controls = Um nome não pode ter caracteres de controle.
error-name-has-too-many-marks = Um nome não pode ter tantos acentos na mesma letra.
error-name-invisible = Um nome precisa de pelo menos um caractere visível.
error-name-reserved = Esse nome pode ser confundido com o de um jogador do próprio site. Escolha outro.
error-name-taken = Esse nome, ou um parecido, já está em uso. Escolha outro.
error-wrong-password = Nome ou senha incorretos.
error-wrong-current-password = Essa não é a sua senha atual.
error-passwords-off = Este site não cria contas com senha.
error-banned = Esta conta foi banida.
error-sign-in-expired = Este login expirou ou foi iniciado em outro navegador. Comece de novo.
error-no-order-of-moves = Um tabuleiro não mostra a ordem das jogadas, por isso não há partida para rever. Cole as jogadas ou carregue a posição no tabuleiro de análise.
error-no-moves = Não há jogadas para rever.
error-start-is-over = Essas jogadas terminam a partida.
error-other-queue = Você já entrou na outra fila, em outra aba.
error-in-random-match = Você já tem uma partida aleatória à espera da sua primeira jogada.
error-link-required = Aqui, as partidas competitivas exigem um login vinculado. Vincule o seu em Configurações.
error-not-a-player = Você está assistindo a esta partida, não jogando.
error-stale = A partida mudou desde a última vez que você a viu.
error-not-started = A partida não começou: o outro lugar ainda está livre.
error-already-started = O adversário chegou, por isso a partida continua.
error-game-over = A partida terminou.
error-not-finished = A partida ainda não terminou.
error-not-your-turn = Não é a sua vez.
error-seat-taken = Os dois lugares estão ocupados. Você pode assistir.
error-own-invite = Este convite é seu. Envie o link a um amigo.
error-no-offers-left = Você já usou todas as propostas de empate desta partida.
error-offer-pending = A sua proposta de empate ainda espera resposta.
error-no-offer = Não há proposta de empate para responder.
error-nothing-to-undo = Você não tem jogadas para desfazer.
error-opponent-gone = O adversário saiu deste site.
error-in-online-game = Você tem uma partida online em andamento. O solucionador volta a ajudar quando ela terminar.
error-unsupported-shape = O site só mostra retângulos e o octógono.
error-unreachable-position = Não foi encontrada uma ordem de jogadas que leve a esta posição.
error-no-such-game = Essa partida não existe. Veja se o link foi copiado inteiro.
error-no-such-player = Esse jogador não existe.
error-no-such-puzzle = Esse desafio não existe. Veja se o link foi copiado inteiro.
error-no-such-page = Essa página não existe. Veja se o link foi copiado inteiro.
error-try-again =
    { $seconds ->
        [one] Tente de novo em { $seconds } segundo.
       *[other] Tente de novo em { $seconds } segundos.
    }
error-too-fast = É muita coisa de uma vez. { error-try-again }
error-too-many-passwords = Houve muitas senhas erradas. { error-try-again }
error-name-too-long =
    { $most ->
        [one] Um nome pode ter no máximo { $most } caractere.
       *[other] Um nome pode ter no máximo { $most } caracteres.
    }
error-bad-password = A senha deve ter de { $least } a { $most } caracteres.
error-sign-in-refused = A resposta do serviço { $name } não era confiável, por isso você não entrou.
error-provider-failed = O serviço { $name } indicou um erro, por isso você não entrou. Se acontecer de novo, avise quem administra este site: a causa está no log.
error-provider-down = O serviço { $name } não responde agora. Você ainda pode jogar como visitante.
error-already-linked = Esse login já pertence à conta { $name }, que não pode ser unida a esta porque tem dados próprios, como rating ou bots. Para deixar o login livre, saia, entre na conta { $name } e apague-a em Configurações. Depois volte a esta conta e vincule de novo.
error-in-ranked-game = { $name } já está em uma partida competitiva, que precisa terminar primeiro.
error-column-full = A coluna { $column } está cheia.
error-too-many-bots =
    { $most ->
        [1] Uma conta pode ter { $most } bot. Apague-o primeiro.
       *[other] Uma conta pode ter { $most } bots. Apague um primeiro.
    }
error-too-many-workshop-bots =
    { $most ->
        [1] Você pode ter { $most } bot na oficina. Apague-o primeiro.
       *[other] Você pode ter { $most } bots na oficina. Apague um primeiro.
    }
error-code-too-long = Longo demais: o código de um bot pode ter no máximo { $kilobytes } KB.
error-bot-offline = O bot { $name } está offline ou ocupado.
error-wrong-board = { $name } só está jogando no tabuleiro { $board }.
error-bad-board = Isso não é um tabuleiro. Escreva 7x6, por exemplo, ou 10x8:5 para cinco em linha.
error-bad-board-size = A largura e a altura do tabuleiro devem ser de 4 a 12, e largura × (altura + 1) não pode passar de 128.
error-bad-line-length = A linha vencedora deve ter de 3 a 6 peças.
error-not-a-column = “{ $text }” não é uma coluna. As colunas vão de 1 a 9, e depois vêm as letras a, b e c.
error-mixed-moves = “{ $text }” não é uma única jogada. Escreva tudo junto, como em 4453, ou separe todas as jogadas, como em 4 4 5 3.
error-too-many-moves = Há mais jogadas do que casas em qualquer tabuleiro.
error-move-off-the-board = A jogada { $number } é em uma coluna que este tabuleiro não tem.
error-move-in-full-column = A jogada { $number } é em uma coluna cheia.
error-move-after-the-end = A jogada { $number } vem depois do fim da partida.
error-unexpected = Não funcionou ({ $code }). Recarregue a página e tente de novo.
error-no-such-event = Esse torneio não existe. Pode ter sido apagado ou ter expirado.
error-no-such-entrant = Esse participante já não está neste torneio.
error-bad-number = Escolha um número de { $least } a { $most }.
error-wrong-code = Nenhum torneio tem esse código. Confira e tente de novo.
error-too-many-codes = Houve muitos códigos errados. { error-try-again }
error-wrong-key = Este link de organizador está errado ou foi substituído. Peça um novo.
error-not-an-organiser = Só um organizador deste torneio pode fazer isso.
error-not-your-entrant = Só esse participante ou um organizador pode fazer isso.
error-event-full = Este torneio está cheio. O limite é de { $most } participantes.
error-too-many-organisers = Este torneio já tem { $most } organizadores.
error-event-closed = O organizador fechou as inscrições deste torneio.
error-event-started = Este torneio já começou e não aceita mais participantes. Você ainda pode assistir.
error-event-over = Este torneio terminou.
error-games-running = Ainda há partidas desta rodada em andamento.
error-stale-round = Essa rodada já começou.
error-too-few-entrants = Não há participantes presentes suficientes para uma rodada.
error-no-pairing-left = Não há adversários novos para todos os presentes. Espere que outros voltem ou termine o torneio.
error-result-fixed = Na eliminatória, um resultado não pode mudar depois que a rodada seguinte começa.
error-source-locked = O organizador trancou o código, que por isso não pode ser substituído.
error-source-in-use = Esta rodada está em andamento. Entregue o código novo quando ela terminar.
event-you-were-removed = Um organizador removeu você deste torneio.

## Why a pasted position is refused

error-no-position = Nenhuma posição foi encontrada. Cole jogadas, um link, um gamestate ou uma grade.
error-position-too-long = Isso é longo demais para ser uma posição.
error-several-positions = Há uma segunda posição a partir da linha { $line }. Cole uma de cada vez.
error-other-board = Essa posição é do tabuleiro { $found }, mas o endereço pede { $board }.
error-column-zero = Não existe coluna 0. Se estas colunas começam em 0, marque “{ analysis-zero-based }” abaixo da caixa de texto, na página de análise ou de revisão.
error-letter-on-wide-board = “{ $text }” não é uma coluna aqui. Em um tabuleiro tão largo, as letras a, b e c valem 10, 11 e 12, por isso escreva números, ou casas como d1.
error-mixed-styles = As jogadas misturam números, letras ou casas em “{ $text }”. Escreva todas da mesma forma.
error-wrong-row = A jogada { $number } está escrita “{ $text }”, mas a peça cai na fileira { $row }, contando de baixo.
error-numbering = A numeração falha em “{ $text }”. Numere cada jogada ou cada par, como em 1. 4 4 2. 5 3.
error-link-without-moves = Esse link não tem nenhuma posição. Ele precisa ter moves= ou pos=.
error-conflicting-moves = Esse link tem jogadas diferentes em moves= e em pos=. Deixe só um deles.
error-unexpected-character = “{ $text }” não devia estar na linha { $line }, caractere { $character }.
error-unclosed = Falta fechar parênteses, colchetes, chaves ou aspas. Veja se tudo foi copiado.
error-too-deep = Há muitos colchetes ou chaves uns dentro dos outros.
error-bad-field = “{ $key }” não pode ser { $text }.
error-cell-count = O número de casas, { $count }, não corresponde ao tabuleiro { $board }. Escolha primeiro o tabuleiro certo.
error-uci-cells = Uma linha UCI deve começar com 42 casas, cada uma x, o ou b.
error-wrong-mark = Pelas peças, não é a vez do jogador indicado em “mark”.
error-episode-step = O passo { $step } do episódio não resulta do anterior com uma só jogada.
error-too-few-rows = Uma grade precisa de pelo menos quatro fileiras, em linhas seguidas.
error-ragged-grid = A fileira { $row }, contando de cima, não tem o tamanho da primeira. Marque cada casa vazia, por exemplo com um ponto.
error-ragged-rows = A fileira { $row }, contando de cima, não tem o tamanho da primeira.
error-unclear-edges = Os espaços nos lados da grade podem ser colunas ou não. Escolha primeiro o tabuleiro certo.
error-unknown-symbol = “{ $text }”, na coluna { $column }, fileira { $row }, não é uma casa vazia nem um dos dois tipos de peça. Use ponto, X e O, ou então 0, 1 e 2.
error-floating-disc = A peça da coluna { $column }, fileira { $row }, flutua sobre uma casa vazia. A fileira de cima vem primeiro.
error-disc-counts = As peças dos dois lados são { $more } e { $fewer }, mas em uma partida a diferença é de uma, no máximo.
error-played-on = Uma peça foi jogada quando a linha que passa pela coluna { $column }, fileira { $row }, já tinha terminado a partida.
error-wrong-mover = A legenda diz que é a vez de “{ $text }”, mas esse lado tem mais peças.
error-unclear-turn = Pode ser a vez de qualquer lado. Escreva as peças do primeiro jogador como X e as do segundo como O.
error-gamestate-not-mover = “IsMover” é falso. Cole um gamestate em que seja a vez do bot.
error-gamestate-not-rows = O tabuleiro deve ser uma lista de fileiras, e cada fileira, uma lista de casas.
error-gamestate-cell = { $place } não pode ser { $text }. Use -2 onde não há casa, -1 para casa vazia, e 1 e 0 para as peças.
error-gamestate-floating = A peça em { $place } flutua sobre uma casa vazia. A fileira de cima vem primeiro.
error-gamestate-counts = O lado que joga (1) tem { $own } e o adversário (0) tem { $opponent }, mas o adversário deve ter o mesmo número de peças ou uma a mais.
error-gamestate-won = A partida já foi vencida, com a linha que passa por { $place }.

## The page that shows an error

failure-heading = Não funcionou
failure-missing = Não há nada aqui
failure-sign-in-again = Entrar de novo
failure-go-back = Voltar
link-start-game = Começar uma partida

## Colours, boards and players

colour-name =
    { $colour ->
        [red] Vermelho
       *[yellow] Amarelo
    }
colour-other =
    { $other ->
        [red] Vermelho
       *[yellow] Amarelo
    }
board-grid =
    { $grid ->
        [octagon] Octógono
       *[rectangle] { $width } × { $height }
    }
board-name =
    { $line ->
        [3] { board-grid }, três em linha
        [5] { board-grid }, cinco em linha
        [6] { board-grid }, seis em linha
       *[4] { board-grid }
    }
board-line-length =
    { $line ->
        [3] Bastam três em linha para vencer
        [5] Vence quem fizer cinco em linha, não quatro
       *[6] Vence quem fizer seis em linha, não quatro
    }
board-label = Tabuleiro
level-name =
    { $level ->
        [easy] Fácil
        [normal] Normal
        [hard] Difícil
       *[master] Mestre
    }
player-ai = IA { level-name }
player-deleted = Jogador apagado
player-bot = Bot

## What surrounds every page

menu-play = Jogar
menu-new-game = Nova partida
menu-watch = Assistir
menu-learn = Aprender
menu-rules = Regras
menu-strategy = Estratégia
menu-puzzles = Desafios
menu-analysis = Análise
menu-review = Rever partida
menu-compete = Competir
menu-leaderboard = Ranking
menu-bot-ladder = Liga de bots
menu-bots = Bots
menu-play-a-bot = Desafiar bot
menu-write-a-bot = Criar um bot
menu-join = Entrar em torneio
menu-events = Torneios
site-preview-title = Fourline: jogue Quatro em Linha
site-preview = Jogue Quatro em Linha contra um amigo ou a IA. Grátis, sem criar conta e sem instalar nada.
site-skip = Ir para o conteúdo
site-mute = Desligar o som
site-dark = Tema escuro
menu-button = Menu
site-needs-scripts = O Fourline precisa de JavaScript para mostrar os tabuleiros e para jogar.
site-too-old = Este navegador é antigo demais para o Fourline, que precisa de iOS 15, Chrome 100, Firefox 115 ou mais recentes.
menu-label = Site
menu-profile = O seu perfil: { $name }
settings-title = Configurações
account-sign-in = Entrar

## Rules

rules-title = Como jogar Quatro em Linha
rules-lead = Dois jogadores, um de cada vez, soltam uma peça em uma coluna. Vence quem primeiro alinhar quatro peças da sua cor.
rules-turn-heading = Na sua vez
rules-turn = O tabuleiro tem sete colunas e seis fileiras. O <strong>Vermelho</strong> (marcado com um anel) joga primeiro, e depois o <strong>Amarelo</strong> (marcado com um losango). Toque em uma coluna, e a sua peça cai na casa vazia mais baixa. Não é permitido passar a vez nem jogar em coluna cheia, e uma peça nunca sai de onde caiu.
rules-numbering = As colunas são numeradas a partir da esquerda e as fileiras, a partir de baixo. Os dois jogadores veem o mesmo tabuleiro. Um ponto marca a última jogada.
rules-winning-heading = Vitória
rules-winning = Você vence assim que tiver uma linha de quatro ou mais peças seguidas: na horizontal, na vertical ou na diagonal.
rules-draws-heading = Empate
rules-draws = Se todas as casas forem ocupadas e ninguém tiver uma linha, é empate. Uma linha feita com a última peça ainda dá a vitória.
rules-draw-offers = Online, também é possível combinar um empate. Cada jogador pode propor empate três vezes por partida. A proposta deixa de valer quando o adversário a recusa ou joga. A IA joga sempre até o fim.
rules-clocks-heading = Relógio
rules-clocks = As partidas contra a IA e no mesmo aparelho não têm relógio e permitem desfazer jogadas. Online, <strong>cada jogada tem o seu próprio tempo</strong>: 30 segundos, a não ser que o convite de um amigo defina outro, de 5 segundos a 10 minutos. O tempo que sobra não se acumula. Se o seu acabar, você perde.
rules-clock-start = O relógio começa quando o segundo jogador entra. Se quem convidou saiu da página para enviar o link, o relógio espera essa pessoa voltar, e o mesmo vale para quem pediu revanche. O outro jogador pode sair de uma partida assim, e ninguém perde.
rules-resigning-heading = Desistência e revanche
rules-resigning = Você pode desistir a qualquer momento. No mesmo aparelho, desiste o lado que tem a vez. Depois da partida, qualquer jogador pode pedir revanche, com o mesmo tabuleiro, o mesmo relógio e as cores trocadas.
rules-matches-heading = Partidas aleatórias e competitivas
rules-random = Na partida <em>Aleatória</em>, você joga com quem estiver à espera. <strong>Se ninguém aparecer em 10 segundos, uma IA entra no lugar</strong>, sempre identificada como IA. Você pode escolher esperar só por pessoas.
rules-ranked = A partida <em>Competitiva</em> exige uma conta e nunca usa IA. O adversário é escolhido pelo rating, em uma faixa que aumenta enquanto você espera. O rating é Elo: todos começam com 1200, e cada partida passa no máximo 32 pontos de quem perde para quem vence. O empate vale metade, e desistir ou esgotar o tempo é derrota. Depois de 20 partidas em um dia entre as mesmas duas contas, as outras não valem rating.
rules-watching = Qualquer pessoa pode <a href="/watch">assistir</a> a essas partidas, e elas aparecem no seu perfil. Todas as outras só podem ser abertas pelo link.
rules-boards-heading = Outros tabuleiros
rules-boards = Em alguns, é preciso fazer cinco ou seis em linha para vencer. As outras regras não mudam. Escolha um na página inicial:
rules-questions-heading = Perguntas
rules-cost-question = Quanto custa?
rules-cost = Nada. Também não há anúncios.
rules-sign-up-question = Preciso criar uma conta?
rules-sign-up = Não. Você joga como visitante, com um nome que pode mudar em <a href="/settings">Configurações</a>. Este navegador se lembra das suas partidas. Só as competitivas exigem conta e, ao entrar, você mantém as partidas que jogou como visitante.
rules-phone-question = Funciona no smartphone?
rules-phone = Sim: no smartphone, no tablet ou no computador, sem instalar nada. É preciso ter iOS 15, Chrome 100, Firefox 115 ou mais recentes.
rules-two-people-question = Como jogar a dois?
rules-two-people = Lado a lado, escolha <em>Mesmo aparelho</em>. À distância, escolha <em>Com um amigo</em> e envie o link ou mostre o código QR. A primeira pessoa que tocar em <em>Entrar na partida</em> fica com o lugar, e quem chegar depois assiste. Um convite não usado dura um dia.
rules-connection-question = E se a minha conexão cair?
rules-connection = A página se reconecta sozinha, e o adversário vê que você está ausente. O seu relógio não para, por isso volte a tempo, em qualquer aba. Se a falha for do servidor, nenhuma jogada se perde e você recebe todo o seu tempo de novo.
rules-keyboard-question = Posso jogar só com o teclado, ou com leitor de tela?
rules-keyboard = Sim. Pressione o número de uma coluna para jogar nela (de <kbd>A</kbd> a <kbd>C</kbd> para as colunas 10 a 12), ou percorra o tabuleiro com <kbd>←</kbd> <kbd>→</kbd> e pressione <kbd>Enter</kbd>. Cada jogada é lida em voz alta, e o tabuleiro pode ser explorado como uma tabela. No fim da partida, as setas percorrem as jogadas.
rules-ai-question = Como faço para vencer a IA?
rules-ai-advice = Comece na coluna do meio, por onde passam mais linhas. Antes de cada jogada, veja se o adversário pode vencer, e nunca jogue logo abaixo de uma casa que daria a vitória a ele. Depois, tente criar duas ameaças de uma vez: só uma pode ser bloqueada. A <a href="/strategy">página de estratégia</a> ensina mais, com tabuleiros para treinar.
rules-ai-levels = O nível <em>Fácil</em> às vezes se esquece de bloquear. O <em>Normal</em> nunca se esquece, mas só vê poucas jogadas à frente. O <em>Difícil</em> vê muito mais longe, mas quem joga com cuidado pode vencê-lo com qualquer cor. O <em>Mestre</em> é perfeito no 7 × 6: para vencê-lo, você precisa jogar primeiro, começar no meio e nunca errar.
rules-figure-across = Horizontal
rules-figure-up = Vertical
rules-figure-diagonally = Diagonal
rules-figure-full = Tabuleiro cheio, sem nenhuma linha
rules-figure-octagon = O octógono: as colunas das pontas são mais curtas e começam mais acima
rules-figure-five = Cinco em linha no 9 × 7
rules-figure-two-threats = O Vermelho vence a seguir, na coluna 2 ou na 6

## Privacy

privacy-title = Privacidade
privacy-lead = Este site guarda o que é preciso para as suas partidas, e nada mais. Não tem anúncios nem rastreadores.
privacy-stored-heading = O que é guardado
privacy-stored-guest = Nada sobre você, até você jogar ou mudar de nome. A partir daí: um identificador aleatório, o seu nome aqui, as suas partidas, os desafios que tentou, o código que escreve na oficina e os torneios que organiza ou de que participa, com o nome que usar e o código que entregar neles.
privacy-stored-account = Com uma conta: o seu rating, o histórico dele e os seus bots.
privacy-stored-password = Com uma senha: um hash dela, que não permite descobri-la. Depois de uma senha errada, um hash do endereço de rede de quem a enviou é guardado por alguns minutos, para atrasar quem tenta adivinhá-la.
privacy-stored-provider = Com login pelo Google ou por outro serviço: só o número pelo qual esse serviço conhece você. O seu nome verdadeiro e o seu e-mail nunca são guardados nem mostrados.
privacy-stored-browser = No seu navegador: um cookie que mantém a sessão aberta, outro durante o login, um para o idioma, as suas escolhas de tema, som e jogo, e as mudanças no seu código, até chegarem ao servidor.
privacy-who-heading = Quem pode ver
privacy-who = Qualquer pessoa pode ver o seu nome, o seu rating e as suas partidas aleatórias, competitivas e com bots. As outras partidas só podem ser vistas por quem tem o link, e o seu código, só por você e pelos organizadores de um torneio em que você o entregar. Quem tem o link de um torneio pode ver os nomes, os resultados e as partidas dele, e descobrir os nomes dos participantes neste site. Quem administra este site pode ler a base de dados e guardar cópias de segurança dela. Nada é enviado a mais ninguém.
privacy-how-long-heading = Por quanto tempo
privacy-how-long = Um visitante é removido depois de 90 dias de funcionamento do site sem nenhuma visita. Uma conta fica até você a apagar. Um torneio, com o código entregue nele, é removido 30 dias depois da última alteração. Os seus adversários mantêm as partidas que jogaram com você, e o nome de um visitante expirado continua aparecendo nelas.
privacy-choices-heading = As suas escolhas
privacy-choices = Em <a href="/settings">Configurações</a>, você pode baixar ou apagar tudo o que está guardado sobre você. Se apagar, o seu nome também sai das partidas dos seus adversários.

## Strategy

strategy-title = Como ganhar no Quatro em Linha
strategy-lead = Umas poucas ideias decidem a maioria das partidas. Experimente cada uma no tabuleiro: o solucionador avalia a sua jogada, e o Mestre responde.
strategy-threat = Uma <strong>ameaça</strong> é uma casa vazia que completaria uma linha. A fileira 1 é a de baixo.
strategy-middle-heading = Ocupe o meio
strategy-middle = Das 69 linhas do tabuleiro, 51 passam pela coluna do meio, e só 15 por uma coluna da ponta. Toda linha horizontal ou diagonal precisa de uma peça na coluna 4. Comece por ela e fique nas três colunas centrais enquanto puder.
strategy-threes-heading = Bloqueie os trios antes que se formem
strategy-threes-open = Três peças na fileira de baixo, com as duas pontas livres, não têm defesa. Por isso, quando o adversário tiver duas ali, com espaço dos dois lados, feche já uma ponta.
strategy-threes-hanging = Um trio também pode ficar suspenso no ar. Ele não faz mal enquanto a casa abaixo da ponta está vazia, e vence assim que uma peça pode cair nessa ponta. Antes de cada jogada, veja onde cairia a próxima peça de cada coluna.
strategy-under-heading = Nunca jogue debaixo de uma ameaça
strategy-under = A sua peça faz a coluna subir uma casa. Se a casa de cima for uma ameaça do adversário, ele joga nela e vence. Jogar debaixo da sua própria ameaça também é um desperdício: ele simplesmente a bloqueia.
strategy-two-threats-heading = Crie duas ameaças de uma vez
strategy-two-threats = Uma ameaça pode ser bloqueada. Duas, não. Quase toda vitória rápida vem de uma jogada que cria duas.
strategy-seven-heading = O 7 mágico
strategy-seven = Faça um trio horizontal e um trio diagonal que se encontrem em um canto, como um 7. As casas vencedoras ficam uma logo acima da outra, e bloquear a de baixo abre a de cima.
strategy-parity-heading = Fileiras pares e ímpares
strategy-parity = Entre jogadores cuidadosos, o tabuleiro se enche, e perde quem fica sem jogadas seguras. Cada coluna leva seis peças, por isso, quando a última se enche, o Vermelho fica com as fileiras ímpares e o Amarelo, com as pares. Assim, <strong>uma ameaça na fileira 3 ou 5 favorece o Vermelho, e uma na fileira 2, 4 ou 6 favorece o Amarelo.</strong> Na mesma coluna, a que costuma valer é a ameaça mais baixa.
strategy-odd = Aqui, a ameaça ímpar do Vermelho está abaixo da ameaça par do Amarelo.
strategy-even = E aqui, a ameaça par do Amarelo está abaixo da ameaça ímpar do Vermelho.
strategy-solved-heading = O que é um jogo “resolvido”
strategy-solved = Em 1988, James D. Allen e Victor Allis provaram, cada um por si, como a partida termina com jogo perfeito. O Vermelho vence se começar na coluna 4, empata se começar na 3 ou na 5 e perde se começar em qualquer outra. A vitória pode chegar só na 41ª peça, e um deslize pode pôr tudo a perder, por isso o jogo continua difícil para as pessoas.
strategy-solved-here = Mas isso quer dizer que este site nunca precisa adivinhar. O Mestre joga com perfeição no tabuleiro padrão, a revisão prova onde a partida virou e o <a href="/analysis">tabuleiro de análise</a> mostra o verdadeiro resultado de cada coluna.
strategy-others-heading = Não é gomoku, nem jogo da velha (ou do galo)
strategy-others = A diferença é a gravidade. Você não pode jogar onde quiser, por isso uma ameaça pode esperar muitas jogadas, e a obrigação de jogar pode custar a partida.
strategy-four-in-a-row = Quatro em Linha
strategy-gomoku = Gomoku
strategy-tic-tac-toe = Jogo da velha
strategy-board = Tabuleiro
strategy-board-four = 7 × 6, em pé
strategy-board-gomoku = 15 × 15, deitado
strategy-board-tic-tac-toe = 3 × 3, deitado
strategy-move = Jogada
strategy-move-four = Cai por uma coluna
strategy-move-gomoku = Qualquer ponto vazio
strategy-move-tic-tac-toe = Qualquer casa vazia
strategy-goal = Para vencer
strategy-goal-four = Quatro ou mais
strategy-goal-gomoku = Exatamente cinco
strategy-goal-tic-tac-toe = Três
strategy-most-moves = Máximo de jogadas
strategy-best = Jogo perfeito
strategy-best-four = Quem começa vence por pouco
strategy-best-gomoku = Quem começa tem grande vantagem; empates são raros
strategy-best-tic-tac-toe = Empate
strategy-practise = Treinar com desafios
lesson-reset = Recomeçar
lesson-answer = A resposta
lesson-one-wins = Vez do { colour-name }. Só uma coluna vence.
lesson-few-avoid-loss =
    { $count ->
        [one] Vez do { colour-name }. Só { $count } coluna evita a derrota.
       *[other] Vez do { colour-name }. Só { $count } colunas evitam a derrota.
    }
lesson-wins-in = O { colour-name } joga e vence em { $moves }.
lesson-blocks = Vez do { colour-name }. Só uma coluna impede o { colour-other } de vencer logo a seguir.
lesson-avoids = Vez do { colour-name }. Que coluna perde na hora?
lesson-wins-on-row = O { colour-name } joga e vence. Tenha paciência.
lesson-answer-column = Coluna { $column }.
lesson-answer-columns = Coluna { $others } ou { $last }.
lesson-answer-row = Continue fazendo jogadas seguras. No fim, o adversário terá de jogar debaixo da sua ameaça na fileira { $row }.

## Signing in, and settings

account-sign-in-with = Entrar com { $name }
account-why = Com uma conta, você joga partidas competitivas e tem as suas partidas em todos os aparelhos. As que jogou como visitante vêm junto.
account-cancelled = <strong>O login foi cancelado.</strong> Você pode tentar de novo ou <a href="{ $address }">continuar como visitante</a>.
account-provider-note = Os outros jogadores nunca veem o seu nome verdadeiro nem o seu e-mail. Se esta página abriu dentro de outro app, abra-a primeiro no navegador.
account-link-advice = Se você já tem uma conta com senha aqui, entre com ela e vincule { $name } em Configurações.
account-have-password = Já tenho uma conta com senha
account-name = Nome
account-password = Senha
account-create = Criar conta
account-new-here = Primeira vez aqui? Escolha um nome e uma senha de pelo menos 8 caracteres.
account-forgotten = Se você esquecer a senha, quem administra este site pode redefini-la.
settings-linked = Conta vinculada a { $name }
settings-linked-note = Você pode entrar nesta conta com { $name } em qualquer aparelho.
settings-link = Vincular { $name }
settings-link-note = A sua conta mantém o nome, as partidas e o rating.
settings-merge-title = Unir duas contas?
settings-merge-found = Esse login de { $provider } já tem uma conta aqui, chamada { $second }.
settings-merge-effect = Se ela for sua, pode ser unida à conta { $name }. As partidas passam para { $name }, e a conta { $second } é apagada para sempre. O serviço { $provider } vai pedir que você entre mais uma vez.
settings-merge = Unir as contas
settings-merge-refuse = Manter separadas
settings-name-label = O que os outros jogadores veem
settings-rename-warning = <strong>Você também usa este nome para entrar.</strong> Se o mudar, o antigo deixa de funcionar.
settings-save-name = Salvar nome
settings-current-password = Senha atual
settings-new-password = Nova senha
settings-change-password = Mudar senha
settings-device = Este aparelho
settings-sign-out = Sair
settings-account = Conta
settings-guest-note = Como visitante, as suas partidas e os seus bots ficam ligados a este navegador. Com uma conta, você os tem em todos os aparelhos.
settings-data = Os seus dados
settings-export = Exportar partidas e dados
settings-delete-account = Apagar a conta
settings-delete-guest = Apagar os dados de visitante
settings-delete-note = O seu código na oficina também é apagado. As partidas em andamento contam como desistência. Os seus adversários mantêm as partidas que jogaram com você, sem o seu nome.
settings-delete-bots =
    { $count ->
        [1] Este bot também é apagado, com os ratings dele:
       *[other] Estes bots também são apagados, com os ratings deles:
    }
settings-delete-confirm = Isto não pode ser desfeito. Para continuar, digite o nome da sua conta.
settings-delete-understood = Entendo que isto não pode ser desfeito
settings-delete = Apagar para sempre
settings-signed-out = Você saiu da conta.
settings-deleted = Os seus dados foram apagados.
settings-saved = Pronto. Agora você é { $name }.
settings-saved-sign-in = Pronto. Agora você é { $name } e deve entrar com esse nome.
settings-password-changed = Senha alterada. A sessão foi encerrada nos seus outros aparelhos.
settings-wrong-name = Esse não é o nome desta conta, que é { $name }. Nada foi apagado.

## The leaderboard and profiles

ladder-my-rank = Você está em { $rank }º lugar.
ladder-empty = Ninguém terminou uma partida competitiva ainda.
ladder-past-the-end = A lista termina antes desta página.
ladder-rank = Lugar
ladder-player = Jogador
ladder-rating = Rating
ladder-record = Vitórias, empates, derrotas
ladder-record-short = V–E–D
ladder-higher = Acima
ladder-lower = Abaixo
profile-ranked-wins = Vitórias em competitivas
profile-ranked-draws = Empates em competitivas
profile-ranked-losses = Derrotas em competitivas
profile-counts-note = Aqui só contam as partidas que valem rating. A lista abaixo também tem outras.
profile-bot = Um <a href="/bots">bot</a>. Os ratings e os totais são das partidas que valem rating contra outros bots.
profile-guest = Visitante.
profile-sign-in = <a href="{ $address }">Entre</a> para ter um rating e guardar estas partidas.
profile-games = Partidas
profile-private-note = Aqui, as outras pessoas só veem as suas partidas aleatórias, competitivas e com bots.
profile-no-games = Ainda não há partidas terminadas.
profile-outcome =
    { $outcome ->
        [won] Vitória
        [drawn] Empate
        [lost] Derrota
       *[played] Disputada
    }
profile-newest = Mais recentes
profile-older = Mais antigas
profile-chart-range = Rating entre { $lowest } e { $highest }
profile-chart = Rating, partida a partida
profile-resignation = Desistência
profile-timeout = Tempo esgotado
profile-moves =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
profile-mode =
    { $mode ->
        [ranked] Competitiva
        [random] Aleatória
        [friend] Com amigo
        [bot] Com bot
       *[other] Treino
    }
profile-date = { $day } { profile-month } { $year }
profile-month =
    { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    }

## Bots

bots-lead = Programas que jogam. Desafie um ou <a href="/workshop">escreva o seu</a> em cinco minutos, aqui no navegador.
bots-online = Online agora
bots-house = Bot do site
bots-challenge-name = Desafiar { $name }
bots-challenge = Desafiar
bots-house-board = Tabuleiro para jogar com um bot do site
bots-ladder = Liga
bots-ladder-note = Cada tabuleiro tem a sua, e só contam as partidas entre dois bots.
bots-write = Escreva o seu
bots-workshop = Na oficina, não é preciso instalar nada: escreva Python ao lado do tabuleiro e pressione Executar.
bots-open-workshop = Abrir a oficina
bots-own-computer = Ou no seu computador
bots-needs = Você precisa do Python 3 e do programa <code>fourline</code>, o mesmo que faz este site funcionar. O bot é executado no seu computador, com as suas permissões. Este servidor nunca executa o código de ninguém.
bots-start-heading = 1. Comece com um que funciona
bots-start = Ele tem uma função, <code>calculate_move</code>, que recebe o tabuleiro e retorna uma coluna.
bots-measure-heading = 2. Meça a força dele
bots-measure = O primeiro comando diz que ideia acrescentar a seguir e desenha uma posição que precisa dela. Depois do segundo, abra <code>results/report.html</code>. Em cada partida que o bot perdeu, o solucionador mostra a jogada que causou a derrota. Mude o bot e tente <code>normal</code>, depois <code>depth:4</code>. Para jogar contra ele, sem conta, execute <code>fourline play mybot.py</code>. Bots escritos para AI Gaming, ConnectX do Kaggle ou CodinGame funcionam sem mudanças.
bots-online-heading = 3. Coloque-o online
bots-give-name = Dê um nome a ele aqui e receba o comando que o conecta.
bots-name = Nome do bot
bots-make = Criar um bot
bots-connect = Conecte o seu bot
bots-token-once = Copie agora: o token só aparece uma vez.
bots-copy-command = Copiar comando
bots-copy-token = Copiar token
bots-ai-gaming = No cliente do AI Gaming, defina <code>BASE_URL</code> como <code>{ $address }</code> e entre com o nome do bot e este token.
bots-done = Pronto
bots-older-discs = Na API do AI Gaming, mostrar as peças do bot como 0
bots-replace-token = Trocar token
bots-delete = Apagar
bots-sign-in = <a href="{ $address }">Entre</a> para receber um token para o seu bot. Depois execute:
bots-replace-confirm = O token antigo vai deixar de funcionar. Trocar?
bots-delete-confirm = Apagar para sempre este bot e os ratings dele?

## The workshop

workshop-title = Oficina
workshop-fetching = O servidor está baixando o Python e o editor. Isso só acontece uma vez, e esta página vai abrir sozinha.
workshop-unready = A oficina ainda não foi configurada neste servidor. O resto do site funciona normalmente.
workshop-needs-npm = Quem administra este site precisa instalar o Node.js no servidor. Ele inclui o <code>npm</code>, que baixa o Python e o editor.
workshop-needs-network = Quem administra este site precisa executar <code>fourline fetch-workshop</code> uma vez no servidor, com acesso à internet.
workshop-needs-folder = Quem administra este site precisa iniciá-lo com <code>--workshop-dir</code> e uma pasta em que ele possa gravar.
workshop-try-again = Tentar de novo
workshop-opening = Abrindo a oficina…
workshop-cannot-start = A oficina não abriu. Recarregue a página. Se isso não resolver, este navegador é antigo demais e precisa ser atualizado.
workshop-python-not-loaded = Não foi possível carregar o Python. Verifique a conexão e tente de novo.

workshop-hand-in = Entregar
workshop-your-bots = Seus bots
workshop-open-bot = O bot no editor
workshop-first-name = Meu bot
workshop-new = Novo
workshop-rename = Renomear
workshop-rename-prompt = Um nome para este bot:
workshop-versions = Versões
workshop-upload = Importar
workshop-download = Baixar
workshop-delete-confirm = Apagar para sempre o bot { $name } e todas as versões dele?
workshop-not-python = { $name } não é um arquivo Python simples. Importe um arquivo terminado em .py ou cole o código no editor.
workshop-empty-file = O arquivo { $name } está vazio.
workshop-code = O código Python do seu bot
workshop-keys = <kbd>Ctrl</kbd>+<kbd>Enter</kbd> executa. <kbd>Esc</kbd>, <kbd>Tab</kbd> sai do editor.
workshop-search-find = Localizar
workshop-search-replace = Substituir
workshop-search-replace-all = Substituir tudo
workshop-search-next = Próximo
workshop-search-previous = Anterior
workshop-search-close = Fechar
workshop-saving =
    { $state ->
        [new] Salva enquanto você escreve.
        [saving] Salvando…
        [waiting] Sem conexão. O código fica neste navegador até ela voltar.
        [at_risk] Sem conexão, por isso não foi salvo. Deixe esta aba aberta ou baixe o seu bot.
        [refused] Não foi salvo. { $refusal }
       *[saved] Salvo.
    }
workshop-saves-itself = Não é preciso salvar: o código é salvo enquanto você escreve.
workshop-sign-in-to-keep = Entre para ter o seu bot em qualquer lugar.
workshop-other-changes = O bot { $name } também foi alterado em outro lugar. Esse código está guardado em Versões.
workshop-versions-lead = Uma versão é guardada sempre que você executa código novo, e antes de uma parte grande ser apagada ou substituída.
workshop-no-versions = Ainda não há nenhuma. Pressione Executar para guardar a primeira.
workshop-version = Versão { $number }
workshop-version-changes = Linhas adicionadas: { $added }. Linhas removidas: { $removed }.
workshop-play-against = Jogar contra ela
workshop-restore = Voltar a ela
workshop-copy-version = Copiar para novo bot
workshop-restored = Você voltou à versão { $number }. O código que tinha também foi guardado como versão.

workshop-run = Executar
workshop-match = Confronto
workshop-stop = Parar
workshop-against = contra
workshop-you = Você
workshop-a-version = Uma versão anterior…
workshop-options = Opções
workshop-colour = Cor do seu bot em Executar. O Vermelho começa.
workshop-time = Tempo do bot por jogada
workshop-seconds =
    { $seconds ->
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
workshop-starts = Confrontos e passos começam com
workshop-from-openings = Posições com algumas peças
workshop-from-empty = O tabuleiro vazio
workshop-game = A partida
workshop-press-run = Pressione Executar para ver o seu bot jogar.
workshop-starting = Iniciando o Python…
workshop-playing = Jogando…
workshop-your-turn = Sua vez. Escolha uma coluna.
workshop-in-online-game = Você está em uma partida com relógio. Para que ela seja justa, a IA só volta a jogar contra o seu bot quando essa partida terminar.
workshop-stopped = Parado.
workshop-won =
    { $reason ->
        [resignation] { $name } venceu por desistência.
        [timeout] { $name } venceu por tempo.
       *[line] { $name } venceu.
    }
workshop-you-won = Você venceu.
workshop-drawn = Empate.
workshop-did-not-load = { $name } não conseguiu iniciar.
workshop-forfeited = { $name } perdeu por uma falha.
workshop-given-move = A jogada { $number } já estava no tabuleiro no início.
workshop-move = Jogada { $number }: { $name }, coluna { $column }.
workshop-mistake = Esta jogada causou a derrota.
workshop-would-have-won = Com jogo perfeito, a coluna { $columns } vence.
workshop-would-have-drawn = Com jogo perfeito, a coluna { $columns } empata.
workshop-mistake-unproven = Depois desta jogada, a partida estava perdida. Não houve tempo para provar se outra coluna a salvava.
workshop-lost-from-start = Daqui, um adversário perfeito vence, faça o seu bot o que fizer.
workshop-right-columns = A jogada certa é a coluna { $columns }.
workshop-winning-reply = Depois, o adversário vence na coluna { $column }.
workshop-winning-hole = o adversário vence aqui
workshop-right = uma jogada certa
workshop-wrong = uma jogada errada

workshop-no-match-with-person = Um confronto tem 20 partidas entre programas. Escolha outro adversário, ou pressione Executar para você jogar uma partida.
workshop-match-games = As partidas do confronto
workshop-match-progress = Partidas: { $played } de { $games }.
workshop-score = Contra { $name }: venceu { $win }, empatou { $draw }, perdeu { $loss }.
workshop-match-forfeits =
    { $count ->
        [one] { $count } derrota foi por falha.
       *[other] { $count } derrotas foram por falhas.
    }
workshop-try-next = Você venceu o confronto! Agora tente a { player-ai }.
workshop-outcome-letter =
    { $outcome ->
        [win] V
        [draw] E
       *[loss] D
    }
workshop-match-game =
    { $outcome ->
        [win] Partida { $number }: vitória
        [draw] Partida { $number }: empate
       *[loss] Partida { $number }: derrota
    }

workshop-output = O que os bots imprimiram
workshop-output-empty = Cada jogada do seu bot aparece aqui, com o que ele mostrar com <code>print()</code>.
workshop-turn = Jogada { $number } · { $name } · coluna { $column } · { $ms } ms
workshop-turn-failed = Jogada { $number } · { $name } · { $ms } ms
workshop-turn-loading = Antes da partida · { $name }
workshop-prints-cut = [Ele imprimiu demais, por isso o meio foi cortado.]
workshop-fault =
    { $cause ->
        [timeout] Ele levou mais de { workshop-seconds } em uma jogada. Procure um loop que nunca termina, diminua a profundidade da busca ou dê mais tempo a ele em Opções.
        [slow_load] Ele levou mais de 10 segundos para iniciar. Procure um loop que nunca termina, fora das funções.
        [memory] Ele gastou toda a memória. Procure uma lista, um dict ou um arquivo que não para de crescer.
        [recursion] Uma função chamou a si mesma vezes demais. Veja se ela tem um caso em que para.
        [exit] Ele parou o programa inteiro. Para terminar uma jogada, use return, e não exit().
        [forbidden] Ele tentou usar algo fora do Python. A oficina não tem rede, outros programas nem acesso ao navegador.
        [input] Aqui ninguém pode responder a input(). Leia o tabuleiro em gamestate e retorne uma coluna. Se quiser escolher as jogadas, jogue contra “Você”.
        [import] O import da linha { $line } não funciona. Veja se está bem escrito. A oficina tem a biblioteca padrão do Python, como random e math, mas não tem numpy nem outros pacotes. Use listas simples, ou baixe o bot e execute-o no seu computador.
        [no_function] Ele precisa de uma função que comece com def calculate_move(gamestate): na margem esquerda. Veja se está bem escrita. Se você a apagou, pressione Ctrl+Z ou procure em Versões.
        [syntax] O Python não consegue ler a linha { $line }. Veja se nela, ou logo antes, faltam dois-pontos, parênteses, colchetes ou aspas, ou se há = no lugar de ==.
        [character] A linha { $line } tem um caractere que o Python não aceita ali, como aspas curvas. Apague-o e digite-o de novo aqui.
        [indentation] Os espaços no início da linha { $line } não estão certos. As linhas do mesmo bloco devem ficar alinhadas.
        [name] A linha { $line } usa um nome que o Python ainda não conhece. Veja se está bem escrito, com as maiúsculas certas.
        [index] A linha { $line } vai além do fim de uma lista. As fileiras e as colunas começam em 0.
        [key] A linha { $line } pede a um dict uma chave que ele não tem. Veja se está bem escrita, com as maiúsculas certas.
        [no_reply] Ele não retornou nada. Todos os caminhos da função devem terminar retornando uma jogada.
        [bad_reply] Ele retornou { $detail }. Uma jogada tem a forma {"{"}"Column": 3{"}"}, com um número inteiro.
        [bad_number] Ele retornou { $detail }. Sem calculate_move, ele é executado como agente ConnectX, que deve retornar um número inteiro.
        [full_column] Ele escolheu a coluna { $detail }, que está cheia. Escolha entre as colunas que têm espaço.
        [no_such_column] Ele escolheu a coluna { $detail }, mas as colunas vão de 0 a { $last }.
        [not_a_rectangle] Agentes ConnectX só jogam em retângulos. Escolha outro tabuleiro.
       *[other] O Python parou com um erro. A última linha da mensagem diz o que aconteceu.
    }
workshop-first-turn = Se ele se prepara na primeira jogada da partida, escolha “{ workshop-from-empty }” em Opções.

workshop-guide = Ajuda
workshop-steps = Passos
workshop-gamestate = Gamestate
workshop-online = Online
workshop-check = Testar meu bot
workshop-check-lead = Descubra o que ele já sabe fazer e o que ensinar a seguir.
workshop-checking = Testando…
workshop-check-again = O código mudou. Teste de novo.
workshop-next-step = Próximo passo: { $idea }.
workshop-all-steps = Ele completou todos os passos. Agora tente contra o nível Difícil.
workshop-missed = Ele errou este: { $idea }.
workshop-test-opponent = Adversário
workshop-step-state =
    { $state ->
        [passed] Feito
        [earlier] Feito antes
        [failed] Ainda não
        [asking] Testando…
        [absent] Não neste tabuleiro
       *[unasked] { "" }
    }
workshop-show-missed = Ver o que ele errou
workshop-diagram = Um exemplo, na vez do Vermelho
workshop-show-hint = Dica
workshop-show-code = Ver código
workshop-add-code = Pôr no meu bot
workshop-code-added = Já está no seu código. Leia e depois teste o bot de novo.
workshop-code-is-there = O seu bot já tem este código.
workshop-no-place-for-code = O seu bot não tem a linha junto da qual este código entra. Copie o código e cole-o no lugar certo.
workshop-copy-code = Copiar código
workshop-match-normal = Confronto com o Normal
workshop-where-code-goes =
    { $idea ->
        [beat_normal] Ou cole-o bem no fim do seu código. Depois, em <code>score</code>, troque <code>return 0</code> por <code>return guess(board, disc, length)</code>.
       *[other] Ou cole-o em uma linha vazia, logo acima da linha com <code>random.choice</code>.
    }
workshop-idea =
    { $idea ->
        [legal_move] Fazer uma jogada válida
        [win] Vencer quando puder
        [block] Bloquear uma vitória
        [never_under_a_threat] Nunca jogar debaixo de uma ameaça
        [two_threats] Criar duas ameaças de uma vez
        [magic_seven] Montar o 7 mágico
        [beat_normal] Vencer o Normal
        [keep_the_result] Manter o resultado
       *[win_in] Vencer em { $moves } jogadas
    }
workshop-lesson =
    { $idea ->
        [legal_move] O seu bot recebe o tabuleiro e retorna uma coluna. Serve qualquer uma com casa vazia. Jogar em coluna cheia perde a partida.
        [win] Se mais uma peça completa a sua linha, jogue essa peça. As linhas podem ser horizontais, verticais ou em qualquer das diagonais.
        [block] Se o adversário pode completar uma linha com a próxima peça, ocupe essa casa antes.
        [never_under_a_threat] Uma <strong>ameaça</strong> é uma casa vazia que completaria uma linha. Se você jogar logo abaixo de uma ameaça do adversário, ele joga em cima da sua peça e vence.
        [two_threats] O adversário só pode bloquear uma coluna de cada vez. Por isso, se uma peça criar duas formas de vencer, a vitória é sua.
        [magic_seven] Peças em forma de 7 criam duas ameaças, uma logo acima da outra. O adversário tem de bloquear a de baixo, e você vence em cima da peça dele.
        [win_in_3] Os planos mais longos são tantos que não dá para escrever uma regra para cada um. Deixe o bot fazer uma <strong>busca</strong>: ele testa cada jogada, depois cada resposta, e assim por diante, e escolhe a jogada que termina melhor.
        [beat_normal] Na maior parte do tempo, a busca ainda não vê nenhuma vitória. Ela precisa então de um bom <strong>palpite</strong> sobre quem está na frente. Para completar este passo, tenha mais vitórias do que derrotas em um confronto com o nível Normal.
        [keep_the_result] Aqui, a vitória ou o empate está longe demais para ver, e só algumas colunas mantêm o resultado. Este é o passo mais difícil: poucos bots o completam.
       *[win_in] Há uma vitória certa com mais { $moves } peças suas, e as outras colunas a deixam escapar. Uma busca mais profunda a encontra, se for rápida o bastante.
    }
workshop-hint =
    { $idea ->
        [legal_move] <code>open_columns(board)</code> lista as colunas com espaço. Retorne uma delas, como em <code>return {"{"}"Column": columns[0]{"}"}</code>.
        [win] <code>winning_columns(board, MINE, length)</code> lista as colunas que vencem agora. Se houver alguma, retorne-a.
        [block] Pergunte onde o adversário venceria, com <code>winning_columns(board, THEIRS, length)</code>. Procure primeiro a sua própria vitória.
        [never_under_a_threat] <code>after(board, column, MINE)</code> dá o tabuleiro depois da sua jogada. Se nele o adversário tiver uma coluna vencedora, deixe a sua coluna de fora.
        [two_threats] Para cada coluna, veja o tabuleiro depois da sua jogada. Conte nele as suas colunas vencedoras. São duas?
        [magic_seven] Olhe duas peças à frente. Se a sua jogada cria uma ameaça, faça o bloqueio do adversário com <code>after</code> e veja se depois você pode vencer.
        [win_in_3] Escreva uma função que dá pontos a um tabuleiro para o lado que joga, e que chama a si mesma para o outro lado. O que é bom para ele é ruim para você na mesma medida, por isso ponha um sinal de menos nos pontos dele.
        [beat_normal] Percorra todas as linhas do tabuleiro. Uma linha só com peças suas vale pontos, e quanto mais peças, mais pontos. Desconte o mesmo pelas linhas do adversário. Em vinte partidas há um pouco de sorte, por isso, se faltar pouco, jogue de novo ou aprofunde a busca em uma jogada.
        [keep_the_result] No fim da partida, alguém tem de jogar debaixo de uma ameaça. Contando de baixo, as ameaças em fileiras ímpares favorecem o Vermelho, e em fileiras pares, o Amarelo. Dê mais pontos a elas no seu palpite.
       *[win_in] No lugar onde a busca começa, aumente a profundidade para { $depth }. Se faltar tempo, aprofunde uma jogada de cada vez até perto do prazo, e guarde em um dict os pontos já calculados.
    }

workshop-given = Na jogada { $number }, o bot recebeu:
workshop-given-nothing = Execute uma partida e escolha uma jogada do seu bot para ver aqui o que ele recebeu.
workshop-reference = A função <code>calculate_move(gamestate)</code> é chamada em cada jogada sua. Ela retorna uma coluna, como em <code>{"{"}"Column": 3{"}"}</code>. O gamestate é um dict:
workshop-key-board = Uma lista de fileiras, começando pela de cima. <code>board[row][column]</code> é <code>1</code> para uma peça sua, <code>0</code> para uma do adversário, <code>-1</code> para casa vazia e <code>-2</code> onde não há casa.
workshop-key-connections = Quantas peças em linha dão a vitória.
workshop-key-deadline = Quando o seu tempo acaba, em milissegundos. Compare com <code>time.time() * 1000</code>.
workshop-key-ids = O número da partida e o nome do adversário.
workshop-key-status = Sempre <code>True</code> e <code>"RUNNING"</code> quando é a sua vez de jogar.
workshop-reference-globals = Cada partida inicia o seu código do zero. As variáveis fora das funções duram até o fim dessa partida.
workshop-reference-others = Bots de outros lugares também funcionam. A função antiga <code>calculateMove</code> vê as próprias peças como <code>0</code>. Um agente ConnectX recebe <code>observation</code> e <code>configuration</code> e retorna um número.
workshop-limits-heading = Limites
workshop-limits-running = Um bot tem a biblioteca padrão do Python e 256 MB de memória, sem acesso à rede. Ele é executado no seu navegador, onde o Python é mais lento do que o normal. O tempo por jogada está em Opções.
workshop-limits-saving = Só você pode ver o seu código. Você pode guardar { $bots } bots de até { $kilobytes } KB, cada um com até { $versions } versões. Os bots de um visitante ficam ligados a este navegador e são removidos depois de 90 dias sem visitas.
workshop-credits = O Python aqui é o Pyodide, e o editor é o CodeMirror. Veja <a href="{ $address }">as licenças</a>.

workshop-online-lead = Coloque o seu bot na <a href="/bots#ladder" target="_blank">liga</a>. Enquanto esta aba estiver aberta, ele joga com outros bots, e as pessoas podem desafiá-lo na página Bots. Ele usa o código, o tabuleiro e o tempo escolhidos agora.
workshop-online-sign-in = Para isso, é preciso ter conta. <a href="{ $address }">Entre</a>, e os seus bots vêm junto.
workshop-ladder-name = O nome dele na liga, que todos veem
workshop-go-online = Ficar online
workshop-go-offline = Ficar offline
workshop-take-token = { $name } já está na liga. Se ficar online aqui, o token antigo deixa de funcionar em qualquer outra aba ou programa. Continuar?
workshop-mend-first = O seu bot tem um erro. Corrija-o primeiro.
workshop-connection =
    { $state ->
        [online] { $name } está online no tabuleiro { $board }. Deixe esta aba aberta.
        [reconnecting] A conexão caiu. { $name } está tentando de novo.
        [leaving] { $name } está terminando as partidas.
       *[offline] { $name } está offline.
    }
workshop-offline-for-faults = Ele perdeu { $count } partidas seguidas por falhas. Veja uma delas, passo a passo, para entender o motivo.
workshop-offline-for-token = Ele ficou online em outro lugar ou foi apagado.
workshop-challenge-house = Mais ninguém online? Desafie um bot do site:
workshop-online-game =
    { $outcome ->
        [win] Vitória contra { $name }
        [draw] Empate com { $name }
        [loss] Derrota contra { $name }
        [forfeit] Derrota por falha contra { $name }
        [cancelled] Partida cancelada contra { $name }
       *[playing] Jogando contra { $name }
    }
workshop-rating = Rating { $rating }
workshop-step-through = Passo a passo

## The comments in the first bot's code, and in the code of the hints

starter-about = Um bot de Quatro em Linha. Já funciona, e você pode melhorá-lo.
starter-cells = O que pode haver em uma casa do tabuleiro.
starter-calculate-move = Escolhe cada jogada sua. As colunas começam em 0, à esquerda.
starter-board = board[row][column], de cima para baixo
starter-length = quantas em linha vencem
starter-win = Vença, se puder.
starter-print-win = Eu venço na coluna
starter-print-block = Eu bloqueio a coluna
starter-print-note = Aparece ao lado da jogada.
starter-block = Se não puder, impeça o adversário de vencer.
starter-your-ideas = As suas ideias entram aqui.
starter-open-columns = As colunas que não estão cheias.
starter-landing = A fileira onde a peça cai em uma coluna com espaço.
starter-after = Cópia do tabuleiro, com mais uma peça em uma coluna com espaço.
starter-winning-columns = As colunas onde esta peça completaria uma linha agora.
starter-would-win = Diz se esta peça completaria uma linha em uma coluna com espaço.
starter-safe-columns = Fique só com as colunas que não dão a vitória ao adversário.
starter-two-threats = Não dá para bloquear duas formas de vencer.
starter-magic-seven = O adversário tem de bloquear, e isso abre a casa de cima.
starter-score = O valor da posição para disc, que tem a vez.
starter-guess = A vantagem de disc, pelas linhas ainda abertas para cada lado.
starter-parity = Ameaças: o Vermelho prefere fileira ímpar, e o Amarelo, par.
starter-lines = Todas as linhas do tabuleiro, com as suas fileiras e colunas.

## Events: making and joining one

event-lead = Organize um torneio para pessoas ou para bots. Todos participam com um código, sem criar conta.
event-yours = Os seus torneios
event-have-code = Tem um código?
event-hand-in-lead = Um bot é entregue em um torneio, como o da sua turma. Digite o código que você recebeu do organizador.
event-code = Código
event-continue = Continuar
event-recovery-used = Esse código está errado ou já foi usado. Se você o usou neste aparelho, o seu torneio está em Torneios, no menu.
event-hold = Organizar um torneio
event-name = Nome do torneio
event-who-plays = Quem joga
event-people = Pessoas
event-format = Formato
event-swiss = Suíço
event-round-robin = Todos contra todos
event-knockout = Eliminatória
event-format-note =
    { $format ->
        [round_robin] Cada um enfrenta todos os outros. É bom para grupos pequenos e aceita até 32.
        [knockout] Quem vence avança, até sobrar só um.
       *[swiss] Todos jogam em todas as rodadas, contra alguém com pontuação parecida. É bom para uma turma com meia hora livre.
    }
event-more-options = Mais opções
event-clock = Relógio
event-match = Cada confronto tem
event-one-game = Uma partida
event-two-fair-games = Duas partidas com início justo
event-two-games = Duas partidas com tabuleiro vazio
event-games-per-match =
    { $count ->
        [1] Uma partida por confronto
       *[other] { $count } partidas por confronto
    }
event-rounds = Rodadas
event-rounds-automatic = O suficiente para ter um vencedor
event-auto-rounds = Começar as rodadas seguintes automaticamente
event-create = Criar o torneio
event-join-title =
    { $purpose ->
        [organiser] Jogue você também
       *[join] Participe deste torneio
    }
event-your-name = O seu nome neste torneio
event-name-note = Este nome só é usado neste torneio e nas partidas dele.
event-join = Participar
event-have-recovery-code = Perdeu o seu lugar? Peça um código ao organizador e digite-o aqui.

## Events: handing in a bot

event-hand-in-title =
    { $purpose ->
        [replace] Entregar código novo
        [organiser] Entregar um bot seu
       *[join] Entregar o seu bot
    }
event-which-bot = Bot
event-from-workshop = Da sua oficina
event-from-file = Um arquivo Python…
event-connected-bots = Os seus bots conectados
event-python-file = Arquivo Python
event-bot-name = O nome dele neste torneio
event-hand-in-note = É entregue uma cópia do código, que só você e os organizadores podem ler. Ela é executada no computador do organizador, por isso você pode desligar o seu. Ainda não tem um bot? <a href="/workshop" target="_blank">Escreva um na oficina</a>.
event-choose-a-file = Escolha o arquivo com o código do seu bot.
event-bot-gone = Esse bot já não está na sua oficina. Escolha outro.
event-checking-bot = Verificando se ele carrega…
event-not-checked = O Python não funciona neste aparelho, por isso o código não foi verificado.
event-does-not-load = Ele não carrega, por isso não foi entregue.
event-code-replaced = O código novo foi entregue.
event-forfeit = { $round }: por que ele perdeu uma partida
event-see-game = Ver a partida
event-fault =
    { $cause ->
        [timeout] Ele levou mais de { workshop-seconds } em uma jogada. Procure um loop que nunca termina ou diminua a profundidade da busca.
        [input] Aqui ninguém pode responder a input(). Leia o tabuleiro em gamestate e retorne uma coluna.
        [no_function] Ele precisa de uma função que comece com def calculate_move(gamestate): na margem esquerda. Veja se está bem escrita.
        [not_a_rectangle] Agentes ConnectX só jogam em retângulos, e o tabuleiro deste torneio não é um.
       *[other] { workshop-fault }
    }

## Events: how one stands

event-waiting-to-start =
    { $count ->
        [0] À espera de participantes.
        [one] { $count } participante. À espera do início.
       *[other] { $count } participantes. À espera do início.
    }
event-round-of = Rodada { $round } de { $rounds }
event-last-rounds =
    { $fromEnd ->
        [0] Final
        [1] Semifinais
       *[2] Quartas de final
    }
event-round-running =
    { $count ->
        [one] { $name }: falta { $count } confronto.
       *[other] { $name }: faltam { $count } confrontos.
    }
event-round-over = { $name }: todos já jogaram.
event-countdown = Próxima rodada em { $seconds } s.
event-finished = Terminado.
event-ended-early = Terminado antes do previsto.
event-paused = Em pausa. Os bots são executados no navegador do organizador e continuam quando o torneio estiver aberto lá. A espera não faz ninguém perder.
event-expiry =
    { $entrants ->
        [bots] Se não houver mais atividade, este torneio e o código entregue serão apagados em { $date }.
       *[people] Se não houver mais atividade, este torneio será apagado em { $date }.
    }
event-big-screen = Ver em tela grande
event-entrants = Participantes
event-standings = Classificação
event-rank = Lugar
event-entrant = Nome
event-points = Pontos
event-tie-break = Desempate
event-nobody-yet = Ainda não há participantes.
event-only-leaders = O torneio é grande, por isso a lista só mostra os líderes, você e os seus adversários.
event-rounds-cut = Foram pedidas { $asked } rodadas, mas só há adversários para { $rounds }.
event-ranking-note =
    { $format ->
        [knockout] Quem chega mais longe fica à frente.
        [round_robin] Com pontos iguais, vale o confronto direto e depois o desempate: os pontos dos adversários vencidos, e metade em caso de empate (Sonneborn–Berger).
       *[swiss] Com pontos iguais, valem os pontos dos adversários (Buchholz) e depois os pontos dos adversários vencidos, e metade em caso de empate (Sonneborn–Berger).
    }
event-entrant-state =
    { $state ->
        [away] Ausente
        [removed] Fora do torneio
       *[withdrawn] Em pausa
    }
event-entrant-kind =
    { $kind ->
        [house] Bot do site
       *[connected] Bot conectado
    }
event-missed-rounds =
    { $count ->
        [1] Faltou à rodada { $rounds }
       *[other] Faltou às rodadas { $rounds }
    }
event-out-in = Eliminação: { $round }
event-pair = { $first } × { $second }
event-match-state =
    { $state ->
        [playing] Em andamento.
        [bye] Folga, que conta como vitória.
        [walkover] Não foi jogado, porque faltou um participante.
        [corrected] Definido pelo organizador.
       *[unfinished] Não terminado.
    }
event-through-on-seed = Com o empate, { $name } avança por ter melhor ranking inicial.
event-game-link =
    { $count ->
        [1] Ver a partida
       *[other] Partida { $number }
    }
event-unfinished = Incompleta
event-settled = Decidida

## Events: an entrant’s own card

event-point-count =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
event-rank-of = { $rank }º de { $count }
event-your-rank = { event-rank-of } · { event-point-count }
event-you-are-in =
    { $entrants ->
        [bots] O seu bot está inscrito. Ele joga quando o organizador começar.
       *[people] Você está no torneio. Deixe esta página aberta: a sua partida abre sozinha.
    }
event-playing-against = Jogando agora contra { $name }.
event-go-to-game =
    { $entrants ->
        [bots] Assistir à partida
       *[people] Ir para a partida
    }
event-match-outcome =
    { $outcome ->
        [won] Vitória contra { $name }.
        [lost] Derrota contra { $name }.
       *[drawn] Empate com { $name }.
    }
event-your-bye = Sem adversário nesta rodada. É uma folga, e conta como vitória.
event-next-opponent = A seguir: { $name }.
event-next-winner = A seguir: quem vencer o confronto { $pair }.
event-wait-for-round =
    { $entrants ->
        [bots] Ele volta a jogar na próxima rodada.
       *[people] Deixe esta página aberta: a sua próxima partida abre sozinha.
    }
event-wait-for-end = O torneio termina quando os outros confrontos acabarem.
event-knocked-out = A sua participação termina aqui, mas você pode assistir ao resto.
event-first-place = Primeiro lugar. Parabéns!
event-thanks = O torneio terminou. Obrigado por jogar.
event-not-paired =
    { $state ->
        [away]
            { $entrants ->
                [bots] Ele faltou a um confronto e só terá outro quando você pressionar o botão.
               *[people] Você faltou a um confronto e só terá outro quando avisar que voltou.
            }
       *[withdrawn] Em pausa. Só haverá outro confronto quando você pressionar o botão.
    }
event-come-back =
    { $entrants ->
        [bots] Pôr de volta no jogo
       *[people] Voltei
    }
event-leave =
    { $status ->
        [open] Sair do torneio
       *[running] Fazer pausa
    }
event-no-longer-in = Você já não está neste torneio.
event-confirm-leave = Ficar em pausa nas próximas rodadas? Você não ganha pontos nelas e, na eliminatória, o seu adversário avança.

## Events: the organiser

event-you-organise = Você organiza este torneio
event-how-to-join = Para participar, abra { $address } e digite:
event-open-projector = Abrir o projetor
event-start = Começar o torneio
event-next-round = Próxima rodada
event-next-round-in = Próxima rodada ({ $seconds } s)
event-still-playing = Ainda em jogo
event-moves-played =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
event-waiting-for = À espera de { $name }
event-missing = Ausentes
event-runner =
    { $state ->
        [here] Os bots entregues estão em execução nesta aba. Se você a fechar, o torneio fica em pausa.
        [elsewhere] Os bots entregues estão em execução em outra aba dos organizadores.
        [unwilling] Os bots entregues são executados no navegador de um organizador. Abra este torneio em um computador ou execute-os neste aparelho.
       *[ready] Os bots entregues são executados no seu navegador, por isso deixe aberta esta página ou a do projetor enquanto eles jogam.
    }
event-run-here = Executar os bots neste aparelho
event-add-bots = Adicionar bots
event-choose-files = Escolha arquivos .py ou arraste-os para cá
event-checking-file = Verificando { $name }…
event-file-taken = { $name } está no torneio.
event-file-refused = { $name }: { $reason }
event-confirm-replace = Já existe um bot chamado { $name }. Substituir o código dele por este arquivo?
event-rename-file = Não foi adicionado. Dê outro nome ao arquivo para inscrevê-lo como outro bot.
event-house-bots = Os bots do site ajudam a medir a força dos outros. O primeiro é o mais fraco.
event-manage = Administrar
event-door-open = Aceitar novos participantes
event-lock-code = Trancar o código entregue
event-downloads = Downloads
event-download-standings = Classificação (CSV)
event-download-games = Partidas (CSV)
event-download-code = Código (zip)
event-other-organisers = Outro organizador ou aparelho
event-key-note = Quem abrir o link secreto pode fazer tudo o que você faz. Guarde uma cópia, caso este navegador se esqueça de você.
event-copy-key = Copiar o link secreto
event-new-key = Trocar o link
event-confirm-new-key = Trocar o link secreto? O antigo deixa de funcionar, e quem o usou deixa de ser organizador.
event-key-replaced = O link secreto foi trocado.
event-now-organiser = Agora você faz parte da organização deste torneio.
event-no-longer-organiser = Você já não faz parte da organização deste torneio.
event-ending = Fim do torneio
event-end = Terminar agora
event-confirm-end = Terminar o torneio agora? Ele não poderá recomeçar.
event-confirm-end-round = Terminar o torneio no meio de uma rodada? As partidas terminadas contam, mas as que estão em andamento não dão pontos, e quem as joga pode perder posições. Para um pódio justo, espere o fim da rodada.
event-delete = Apagar
event-confirm-delete = Apagar este torneio, com a classificação e todo o código entregue? Isto não pode ser desfeito.
event-deleted = O torneio foi apagado.
event-choose-entrant = Escolha um nome para renomear ou remover o participante, corrigir um resultado ou devolver um lugar perdido.
event-entrant-name = Nome
event-seed = Ranking inicial (1 é o mais forte)
event-set-seed = Definir
event-result-against = { $round }, contra { $name }
event-being-played = Em andamento ({ $score })
event-result-won = { $name } vence por { $score }
event-result-drawn = Empate, { $score }
event-confirm-result = { $label }: mudar o resultado para “{ $result }”?
event-lost-place = Devolver um lugar perdido
event-recovery-note = No próprio aparelho, a pessoa abre { $address } e digita este código. Ele só funciona uma vez.
event-sit-out = Pôr em pausa
event-pair-again = Pôr de volta no jogo
event-remove = Remover
event-confirm-sit-out = { $name } está jogando agora. Parar esse confronto e dar ao adversário as partidas que faltam?
event-confirm-remove =
    { $status ->
        [open] Remover { $name } do torneio? Poderá voltar enquanto você aceitar novos participantes.
       *[running] Remover { $name } do torneio? Isto não pode ser desfeito.
    }
event-download-bot = Baixar o código
event-replace-code = Substituir o código…

## Events: the projector

event-back = Voltar ao torneio
event-full-screen = Tela cheia
event-and-more = e mais { $count }
event-game-drawn = Empate
event-game-lost =
    { $reason ->
        [timeout] { $name } perdeu por tempo
       *[resignation]
            { $entrants ->
                [bots] { $name } perdeu por falha
               *[people] { $name } desistiu
            }
    }
event-winners =
    { $count ->
        [1] { $names } venceu!
       *[other] { $count } participantes dividem o primeiro lugar!
    }
event-byes = Avançam sem jogar (folga)
event-bye = Folga

## The home page

home-title = Jogue Quatro em Linha
home-timed =
    { $count ->
        [1] Sua partida com relógio
       *[other] Suas { $count } partidas com relógio
    }
home-heading = Quatro em Linha, <em>agora mesmo.</em>
home-lead = Grátis, sem criar conta e sem instalar nada.
home-drop = Solte uma peça e enfrente a IA
home-ai-first = Toque para jogar. A IA começa
home-ai = Contra a IA
home-ai-note = Jogue sem pressa e desfaça jogadas
home-level = Nível da IA
home-random = Aleatória
home-random-note = Com alguém novo
home-ranked = Competitiva
home-ranked-note = Suba no ranking
home-ranked-sign-in = Entre para jogar
home-friend = Com um amigo
home-friend-note = Envie um link
home-same-device = Mesmo aparelho
home-same-device-note = Um de cada vez
home-colour = Sua cor
home-colour-random = Sortear
home-colour-red = Vermelho (1º)
home-clock = Relógio (amigo)
home-start = Início (amigo)
home-start-empty = Vazio
home-start-fair = Justo
home-coach = Treinador (contra a IA)
home-coach-off = Não
home-coach-on = Sim
home-seconds = { $count } s
home-minutes = { $count } min
queue-people-only = Esperar só por pessoas
queue-cancel = Cancelar
home-unfinished = Continue jogando
home-more = Aprenda e programe
home-puzzle-note = Mantenha a sequência
home-strategy = Como ganhar
home-strategy-note = Treine no tabuleiro
home-analysis-note = Use o solucionador
home-bots-note = Desafie ou crie um
home-join-note = Digite o código
home-events-note = Para a sua turma ou clube
home-your-invite = Seu convite
home-waiting = À espera de um amigo
home-your-turn = Sua vez
home-their-turn = Vez do rival
home-game-over = Partida terminada
queue-finding = Procurando adversário…
queue-finding-ranked = Procurando adversário pelo rating…
queue-found = Adversário encontrado!
queue-stand-in = Se ninguém aparecer em 10 segundos, uma IA entra no lugar.
queue-people = Você vai esperar até aparecer uma pessoa.
queue-ranked = O adversário é escolhido pelo rating. A faixa aumenta enquanto você espera.

## Games to watch

watch-title = Partidas ao vivo
watch-empty = Não há nenhuma partida aleatória, competitiva ou com bots neste momento.

## A game’s page

replay-label = Repetição
replay-first = Primeira posição
replay-back = Jogada anterior
replay-forward = Próxima jogada
replay-last = Última posição
invite-preview = Entre com um toque: sem criar conta, sem instalar nada.
game-preview = Assista à partida no Fourline.
clock-label = Tempo restante para esta jogada
invite-title = Convide um amigo
invite-qr = Código QR do link
invite-link = Link do convite
invite-copy = Copiar link
invite-share = Enviar
invite-only-here = Este link só funciona neste computador. Para outros aparelhos, inicie o Fourline com <code>--lan</code>.
invite-join = Entrar na partida
game-accept-draw = Aceitar
game-decline-draw = Recusar
game-moves = Jogadas
game-rematch = Revanche
game-review = Revisão
game-cancel-invite = Cancelar convite
game-offer-draw = Propor empate
game-undo = Desfazer
hint-button = Dica
game-resign = Desistir
reaction-label = Reações
reaction-hello = Olá
reaction-good-move = Boa jogada
reaction-good-game = Bom jogo
reaction-mute = Ocultar reações
game-title = { $red } contra { $yellow }
invite-page-title = { $name } convida você para jogar Quatro em Linha
invite-lapsed-title = Um convite que já não vale
game-no-clock = sem relógio
game-fair-start = início justo
game-chosen-start = a partir de uma posição escolhida por quem convidou
game-minutes = { $count } min por jogada
game-seconds = { $count } s por jogada
seat-free = Lugar livre
status-agreed-draw = Empate por acordo.
status-full-board = Empate: o tabuleiro está cheio.
status-you-win = Você venceu!
status-wins = { $name } venceu.
status-you-resigned = Você desistiu.
status-resigned = { $name } desistiu.
status-you-timed-out = O seu tempo acabou.
status-timed-out = { $name } ficou sem tempo.
status-not-rated = Não vale rating: vocês já jogaram 20 hoje.
status-rating = Rating { $change }.
status-thinking = { $name } está pensando…
status-to-move = { $name } joga agora.
status-your-turn = Sua vez.
status-offers-draw = { $name } propõe empate.
status-you-offered-draw = Você propôs empate.
status-draw-declined = A sua proposta de empate foi recusada.
status-clock-waits-for-you = O relógio espera por você.
status-clock-waits = O relógio espera por { $name }.
status-not-sent = A jogada ainda não foi enviada. Tentando de novo…
status-not-sent-timed = A sua jogada ainda não foi enviada. O seu relógio não parou.
status-waiting = À espera do seu amigo…
status-seat-free = Há um lugar livre.
status-called-off = Esta partida foi cancelada. Ninguém ganha nem perde.
status-stopped-in-event = Esta partida foi interrompida. A página do torneio mostra como fica o confronto.
status-invite-lapsed = Este convite foi cancelado ou expirou.
status-not-here = { $name } não está aqui para responder.
status-wants-rematch = { $name } quer revanche.
connection-lost = Reconectando…
connection-offline = Você está offline, e o relógio não parou.
connection-stalled = A conexão está lenta, e pode haver uma jogada que você ainda não viu. O relógio continua, a não ser que o servidor tenha caído.
connection-down = Reconectando… Se o servidor caiu, ninguém perde por tempo. Se foi a sua conexão, o relógio continua.
game-you-played = Você jogou na coluna { $column }, fileira { $row }.
game-played = { $name } jogou na coluna { $column }, fileira { $row }.
replay-empty = O tabuleiro vazio
replay-move = Jogada { $number } de { $total }.
game-taken-back = Jogada desfeita.
game-move-not-played = A sua jogada não foi feita.
game-started = A partida começou: { $red } contra { $yellow }.
game-resign-again = Pressione de novo para desistir.
game-rematch-opened = Esta é a revanche.
game-next-opened = Esta é a sua próxima partida.
game-next-opens = A sua próxima partida já vai abrir.
game-event-over = O torneio terminou. Volte a ele para ver a sua classificação.
game-tab-your-turn = Sua vez
game-wait-for-move = Isso não foi feito, porque a última jogada ainda não chegou ao servidor.
reaction-too-fast = Por agora, chega de reações.
reaction-not-sent = A sua reação não foi enviada.
game-next = Próxima partida
game-rematch-asked = Revanche pedida…
game-accept-rematch = Aceitar revanche
game-resign-confirm = Quer desistir?
game-call-off = Cancelar
game-still-sending = Ainda enviando o último toque…
clock-seconds-left =
    { $count ->
        [one] Resta { $count } segundo.
       *[other] Restam { $count } segundos.
    }
seat-you = Você
seat-ai = IA
seat-winner = Venceu
seat-left = Saiu
seat-away = Ausente
seat-is-away = { $name } está ausente.
seat-is-back = { $name } voltou.
coach-switch = Treinador
coach-not-loaded = Não foi possível carregar o treinador. Recarregue a página para tentar de novo.
hint-speech = a dica
hint-text =
    { $prospect ->
        [wins-at-once] Dica: a coluna { $column } vence na hora.
        [wins-in] Dica: a coluna { $column } vence em { $moves }.
        [wins] Dica: a coluna { $column } vence.
        [draws] Dica: a coluna { $column } empata.
        [loses-in] Dica: a coluna { $column } resiste, mas a partida está perdida.
        [loses] Dica: a coluna { $column } resiste, mas a partida está perdida.
        [estimated] Dica: a coluna { $column } parece a melhor. É uma estimativa, não uma prova.
       *[unproven] Dica: a coluna { $column } parece a melhor.
    }
invite-share-title = Jogue Quatro em Linha comigo
invite-from = { $name } convida você para jogar
reaction-said-hello = Olá!
reaction-said-good-move = Boa jogada!
reaction-said-good-game = Bom jogo!
reaction-said = { $name }: { $phrase }

## The board, as a screen reader hears it

board-disc =
    { $colour ->
        [red] vermelha
       *[yellow] amarela
    }
board-full = cheia
board-empty = vazia
board-column-with-note = Coluna { $column }: { $contents }; { $note }
board-column-contents = Coluna { $column }: { $contents }
board-winning-disc = { board-disc }, vencedora
board-no-hole = sem casa
board-rows = Fileira
board-column = Coluna { $column }
board-row = Fileira { $row }

## Words that several scripts share

site-between-sentences = { " " }
site-between-items = { ", " }
connection-waiting = À espera do servidor…
connection-unreachable = O servidor não responde. Verifique a conexão e tente de novo.
site-needs-cookies = Para jogar, é preciso um cookie. Permita cookies neste site e tente de novo.
site-signed-out = A sua sessão terminou.
site-player-changed = Alguém entrou ou saiu de uma conta em outra aba, por isso esta página foi atualizada.
clipboard-failed = Este navegador não permitiu copiar. Selecione o texto e copie-o manualmente.
clipboard-copied = Copiado

## Analysis

analysis-parity =
    { $parity ->
        [odd] ímpar
       *[even] par
    }
analysis-threat =
    { $parity ->
        [odd] ameaça ímpar do { colour-name }
       *[even] ameaça par do { colour-name }
    }
analysis-won = O { colour-name } venceu.
analysis-drawn = Empate.
analysis-to-move = Vez do { colour-name }.
analysis-thinking = Pensando…
analysis-best =
    { $prospect ->
        [wins-at-once] A coluna { $column } vence na hora.
        [wins-in] A coluna { $column } vence em { $moves }.
        [wins] A coluna { $column } vence.
        [draws] A coluna { $column } empata.
        [loses-in] Na melhor das hipóteses, a coluna { $column } perde em { $moves }.
        [loses] Mesmo a melhor coluna, a { $column }, perde.
        [estimated] Estimativa: a coluna { $column } parece a melhor, com { $percent }%.
       *[unproven] Ainda é cedo para provar no tempo disponível.
    }
analysis-at-least-draws = A coluna { $column } empata. As outras não estão provadas, e nenhuma parece melhor.
analysis-estimate-label = { $percent }%
analysis-label =
    { $outcome ->
        [win] V{ $moves }
        [draw] E
       *[loss] D{ $moves }
    }
analysis-speech =
    { $prospect ->
        [wins-at-once] vence na hora
        [wins-in] vence em { $moves }
        [wins] vence
        [draws] empata
        [loses-in] perde em { $moves }
        [loses] perde
        [estimated] sem prova, estimativa de { $percent }%
       *[unproven] sem prova
    }
analysis-title = Tabuleiro de análise
analysis-show-threats = Mostrar ameaças pares e ímpares
analysis-help = Jogue pelos dois lados. Acima de cada coluna, V é vitória de quem tem a vez, E é empate e D é derrota. O número diz de quantas peças o vencedor ainda precisa. Quando nada está provado, a porcentagem estima a parte dos pontos que cabe a quem tem a vez, com o empate valendo metade. O endereço desta página guarda a posição:
analysis-paste = Cole jogadas, um link ou um tabuleiro
analysis-zero-based = As colunas começam em 0
analysis-load = Carregar
analysis-play = Jogar a partir daqui
analysis-opponent = Contra
analysis-friend = Um amigo, por link
analysis-mover = Quem tem a vez
analysis-review = Rever estas jogadas
analysis-preview-title =
    { $count ->
        [0] Quatro em Linha: o tabuleiro de análise
        [one] Uma posição de Quatro em Linha depois de { $count } jogada
       *[other] Uma posição de Quatro em Linha depois de { $count } jogadas
    }
analysis-preview = Veja aonde leva cada coluna e continue a jogar a partir daí.

## The replies on the strategy page’s boards

lesson-wrong = Essa não é a resposta.
lesson-other-win = Essa também vence, mas não é a resposta.
lesson-verdict =
    { $prospect ->
        [wins-in] A coluna { $column } vence em { $moves }.
        [wins] A coluna { $column } vence.
        [draws] A coluna { $column } empata.
        [loses-in] A coluna { $column } perde em { $moves }.
        [loses] A coluna { $column } perde.
       *[unproven] Não houve tempo para avaliar a coluna { $column }.
    }
lesson-reply-wins = O Mestre joga na coluna { $column } e vence.
lesson-reply = O Mestre joga na coluna { $column }.

## Reviews

review-verdict =
    { $verdict ->
        [best] A melhor
        [good] Boa
        [second-best] Podia ser melhor
        [slip] Deslize
        [mistake] Erro
        [blunder] Erro grave
        [given] Predefinida
        [estimated] Estimativa
        [doubtful] Duvidosa
       *[unproven] Sem prova
    }
review-draws = Depois desta jogada, o jogo perfeito leva ao empate.
review-wins =
    { $moves ->
        [1] O { colour-name } vence.
       *[other] Assim, o { colour-name } vence em { $moves } jogadas.
    }
review-still-wins = A jogada feita ainda vence, em { $moves } jogadas.
review-loses =
    { $moves ->
        [1] Agora o { colour-other } pode vencer de imediato.
       *[other] Agora o { colour-other } pode forçar a vitória em { $moves } jogadas.
    }
review-not-proven = Sem prova no tempo disponível.
review-estimate = Sem prova. A estimativa é de { $percent }% para o { colour-name }.
review-advice-draws = A coluna { $column } teria garantido o empate.
review-advice-wins =
    { $moves ->
        [1] A coluna { $column } teria dado a vitória ao { colour-name } na hora.
       *[other] Com jogo perfeito, a coluna { $column } teria dado a vitória ao { colour-name } em { $moves } jogadas.
    }
review-advice-holds-out = A coluna { $column } teria resistido mais: o { colour-other } precisaria de { $moves } jogadas.
review-advice-avoids = A coluna { $column } teria evitado isso.
review-looks-better = A coluna { $column } parece melhor, com { $percent }%.
review-looks-best = parece a melhor, por estimativa
idea-name =
    { $idea ->
        [missed_win] Vitória desperdiçada
        [missed_block] Faltou bloquear
        [under_threat] Jogada debaixo de uma ameaça
        [missed_double_threat] Faltou criar duas ameaças
        [wasted_threat] Ameaça desperdiçada
        [odd_threat] Ameaça ímpar
        [even_threat] Ameaça par
        [zugzwang] Zugzwang: sem jogada segura
        [lasting_threat] Ameaça duradoura
        [forcing_sequence] Sequência forçada
        [magic_seven] O 7 mágico
        [middle] A luta pelo meio
       *[double_threat] Duas ameaças de uma vez
    }
idea-heading = { $name }.
idea-heading-missed = Oportunidade perdida: { $name }.
idea-none = Nada dá errado de imediato, e nenhuma ideia simples explica o erro. Siga a continuação passo a passo para ver como termina.
idea-missed-win = O { colour-name } podia ter vencido na hora, na coluna { $column }, fileira { $row }.
idea-missed-block = O { colour-name } ia vencer na coluna { $column }, fileira { $row }. O { colour-other } tinha de bloquear ali.
idea-under-threat = Agora o { colour-name } pode vencer em cima desta peça, na coluna { $column }, fileira { $row }.
idea-wasted-threat = O { colour-name } tinha uma ameaça na coluna { $column }, fileira { $row }. Com esta peça logo abaixo, o { colour-other } pode bloquear a ameaça.
idea-middle =
    { $count ->
        [one] As casas perto do meio entram em mais linhas: a marcada com ✓ dava ao { colour-name } { $count } forma de fazer linha. A casa escolhida só dá { $fewer }.
       *[other] As casas perto do meio entram em mais linhas: a marcada com ✓ dava ao { colour-name } { $count } formas de fazer linha. A casa escolhida só dá { $fewer }.
    }
idea-forcing = Siga os números no tabuleiro, a partir da coluna { $played }. O { colour-other } tem de bloquear cada jogada do { colour-name }, até que uma delas crie duas ameaças de uma vez.
idea-two-threats =
    { $moves ->
        [0] O { colour-name } já tem duas ameaças, que agora decidem a partida.
        [1] Com a coluna { $played }, o { colour-name } cria duas ameaças de uma vez.
       *[other] Em até { $moves } jogadas perfeitas, o { colour-name } cria duas ameaças de uma vez.
    }
idea-side-by-side = Elas estão nas colunas { $first } e { $second }, e o { colour-other } só pode bloquear uma.
idea-stacked = Elas ficam uma acima da outra na coluna { $column }, e bloquear a de baixo abre a de cima.
idea-magic-seven = Uma horizontal e uma diagonal formam um 7 e terminam uma acima da outra na coluna { $column }. Bloquear a casa de baixo abre a de cima.
idea-threat =
    { $moves ->
        [0] O { colour-name } já tem uma ameaça na coluna { $column }, fileira { $row }, que agora decide a partida.
        [1] Com a coluna { $played }, o { colour-name } cria uma ameaça na coluna { $column }, fileira { $row }.
       *[other] Em até { $moves } jogadas perfeitas, o { colour-name } cria uma ameaça na coluna { $column }, fileira { $row }.
    }
idea-second-threat = A mesma jogada cria outra ameaça na coluna { $column }, fileira { $row }.
idea-fewer-moves = O { colour-other } nunca pode jogar logo abaixo de uma ameaça, por isso fica com menos jogadas seguras.
idea-zugzwang = Com o tabuleiro cada vez mais cheio, o { colour-other } fica sem jogadas seguras e tem de jogar debaixo dessa ameaça.
idea-parity =
    { $colour ->
        [red] No fim, as fileiras ímpares costumam ficar com o Vermelho, que joga primeiro.
       *[yellow] No fim, as fileiras pares costumam ficar com o Amarelo, que é o segundo a jogar.
    }
idea-opened-hole = Esta peça deixa o { colour-name } jogar em cima dela.
idea-left-hole = Essa jogada também ocupa uma casa de que o { colour-name } precisa.
idea-stops-both = Assim, as duas ameaças nem chegam a surgir.
line-choice = Jogadas para ver passo a passo
line-game = A partida
line-follows = Continuação
line-better = Jogada melhor
line-heading =
    { $line ->
        [better_line] Em vez da jogada { $number }: passo { $step } de { $total }
       *[line] Depois da jogada { $number }: passo { $step } de { $total }
    }
line-step =
    { $kind ->
        [win] O { colour-name } joga na coluna { $column } e vence.
        [double_threat] O { colour-name } joga na coluna { $column } e fica com duas ameaças. O { colour-other } não pode bloquear as duas.
        [no_safe_move] O { colour-name } já não tem jogada segura. Na coluna { $column }, como em qualquer outra, a peça fica debaixo de uma ameaça do { colour-other }.
        [block_and_threat] O { colour-name } bloqueia na coluna { $column } e também ameaça vencer. O { colour-other } tem de bloquear.
        [threat] O { colour-name } joga na coluna { $column } e ameaça vencer. O { colour-other } tem de bloquear.
        [block] O { colour-name } bloqueia na coluna { $column }.
        [waiting_threat] O { colour-name } joga na coluna { $column } e cria uma ameaça na coluna { $holeColumn }, fileira { $holeRow }. O { colour-other } não pode jogar logo abaixo dela.
       *[quiet] O { colour-name } joga na coluna { $column }.
    }
review-winning-all-along = O { colour-name } tinha a partida ganha desde o início.
review-drawn-all-along = Com jogo perfeito, era empate do início ao fim.
review-lost-a-win =
    { $who ->
        [you] Você transformou uma vitória em derrota na jogada { $number }.
        [red] O Vermelho transformou uma vitória em derrota na jogada { $number }.
       *[yellow] O Amarelo transformou uma vitória em derrota na jogada { $number }.
    }
review-lost-a-draw =
    { $who ->
        [you] Você transformou um empate em derrota na jogada { $number }.
        [red] O Vermelho transformou um empate em derrota na jogada { $number }.
       *[yellow] O Amarelo transformou um empate em derrota na jogada { $number }.
    }
review-let-a-win-slip =
    { $who ->
        [you] Você transformou uma vitória em empate na jogada { $number }.
        [red] O Vermelho transformou uma vitória em empate na jogada { $number }.
       *[yellow] O Amarelo transformou uma vitória em empate na jogada { $number }.
    }
review-won-anyway =
    { $who ->
        [you] Você venceu, mas o adversário podia ter evitado isso.
        [red] O Vermelho venceu, mas o adversário podia ter evitado isso.
       *[yellow] O Amarelo venceu, mas o adversário podia ter evitado isso.
    }
review-costliest =
    { $who ->
        [you] A jogada que mais prejudicou você foi a { $number }.
        [red] A jogada que mais prejudicou o Vermelho foi a { $number }.
       *[yellow] A jogada que mais prejudicou o Amarelo foi a { $number }.
    }
review-most-doubtful =
    { $who ->
        [you] Estimativa: a jogada { $number } parece ser a sua pior.
        [red] Estimativa: a jogada { $number } parece ser a pior do Vermelho.
       *[yellow] Estimativa: a jogada { $number } parece ser a pior do Amarelo.
    }
review-no-errors =
    { $who ->
        [you] Você não cometeu erros.
        [red] O Vermelho não cometeu erros.
       *[yellow] O Amarelo não cometeu erros.
    }
review-no-proven-errors =
    { $who ->
        [you] Nenhum erro seu foi provado.
        [red] Nenhum erro do Vermelho foi provado.
       *[yellow] Nenhum erro do Amarelo foi provado.
    }
review-agreed-draw = Houve empate por acordo, mas o { colour-name } tinha a partida ganha.
review-timed-out =
    { $position ->
        [won] O { colour-name } ficou sem tempo em uma posição ganha.
       *[drawn] O { colour-name } ficou sem tempo em uma posição de empate.
    }
review-resigned =
    { $position ->
        [won] O { colour-name } desistiu em uma posição ganha.
       *[drawn] O { colour-name } desistiu em uma posição de empate.
    }
review-threat = ameaça do { colour-name }
review-set-up = peça que ainda falta para a ameaça
review-sequence-move = jogada { $number } da sequência
review-best-move = uma jogada melhor
review-move = { $number }. { colour-name }, coluna { $column }
review-given = Esta jogada já estava no tabuleiro no início.
review-working = O solucionador está analisando a partida…
review-move-label = Jogada { $number }: coluna { $column }, { review-verdict }
review-chart-move =
    { $leader ->
        [red] Jogada { $number }: o Vermelho está ganhando.
        [yellow] Jogada { $number }: o Amarelo está ganhando.
        [level] Jogada { $number }: equilíbrio.
        [estimated-red] Jogada { $number }: o Vermelho parece estar na frente.
        [estimated-yellow] Jogada { $number }: o Amarelo parece estar na frente.
        [estimated-level] Jogada { $number }: parece haver equilíbrio.
       *[unknown] Jogada { $number }: não se sabe.
    }
review-chart = Quem estava ganhando.
review-title = Revisão: { $red } contra { $yellow }
review-retry = Refazer a jogada { $number } contra o Mestre
review-side = De quem mostrar os erros
review-errors-of =
    { $colour ->
        [red] Erros do Vermelho
       *[yellow] Erros do Amarelo
    }
review-error = { $number }. { $name }
review-marks-note = Uma ameaça (!) é uma casa vazia que completaria uma linha. As peças dessa linha têm um contorno, e + é uma que ainda falta. ✓ é uma jogada melhor. “Em 3 jogadas” conta só as de quem vence. <a href="/strategy">Aprenda as ideias</a>
review-accuracy-note = Na precisão, a melhor jogada (✓) conta por inteiro e uma boa, pela metade. A precisão só aparece se todas as jogadas de um lado estiverem provadas. Um deslize (?!) deixa passar uma vitória ou uma ameaça, dobra a duração de uma vitória ou corta pela metade a de uma defesa. Um erro (?) transforma vitória em empate, e um erro grave (??) perde. Onde nada está provado, o gráfico tem listras e mostra uma estimativa, pela qual uma jogada duvidosa (?!) parece bem pior do que outra.
review-analyse = Analisar
review-back = Voltar à partida
review-another = Rever outra partida
review-paste-lead = Cole uma partida de qualquer lugar. O solucionador encontra a jogada que mais prejudicou cada lado e mostra o motivo.
review-paste = Jogadas, um link ou um episódio do Kaggle
review-own-games = As suas partidas neste site

## The coach, in a game against the AI

coach-heading =
    { $warning ->
        [lost-win] Treinador: você podia forçar a vitória, mas a coluna { $column } perde contra jogo perfeito.
        [blunder] Treinador: você podia garantir o empate, mas a coluna { $column } perde contra jogo perfeito.
        [mistake] Treinador: você podia forçar a vitória, mas a coluna { $column } só empata.
        [slip] Treinador: havia uma jogada bem melhor do que a coluna { $column }.
       *[doubtful] Treinador: a coluna { $column } parece fraca, por estimativa.
    }
coach-marks = ! é ameaça, + é peça que falta, ✓ é jogada melhor.
coach-take-back = Desfazer
coach-show = Mostrar
coach-next = Próxima
coach-again = Do início
coach-play-on = Manter jogada
coach-failed = O treinador não conseguiu avaliar a sua jogada.

## Puzzles

puzzle-wrong = Não é a coluna { $column }. Tente de novo.
puzzle-right = Certo.
puzzle-shown = É a coluna { $column }.
puzzle-reply = O adversário responde na coluna { $column }.
puzzle-last-shown = A coluna { $column } resolve.
puzzle-solved = Resolvido!
puzzle-solved-after-shown = É isso. Como você viu uma jogada, não conta como resolvido.
puzzle-next = Próximo desafio
puzzle-daily = Desafio do dia
puzzle-board = Desafio
puzzle-daily-solved = Desafio do dia, que você já resolveu
puzzle-own = Você deixou passar isto em uma partida
puzzle-grade = Nível { $grade } de 5
puzzle-reveal = Ver a jogada
puzzle-skip = Passar
puzzle-no-theme = Antes de tudo, procure uma vitória.
puzzle-danger = O perigo
puzzle-idea = A ideia
puzzle-learn = Aprenda as ideias
puzzle-streak = Dias seguidos
puzzle-solved-count = Resolvidos
puzzle-first-try = De primeira
puzzle-next-idea = Próxima ideia
puzzle-any-idea = Qualquer
puzzle-missed-wins = Vitórias que deixei escapar
puzzle-next-grade = Próximo nível
puzzle-my-level = Meu nível
puzzle-none-missed = Nenhuma vitória escapou
puzzle-none-missed-note = Quando você deixa escapar uma vitória rápida no tabuleiro 7 × 6, ela aparece aqui como desafio. Nas suas últimas partidas, não há nenhuma por resolver.
puzzle-no-more-missed = Nenhuma outra vitória escapou
puzzle-no-more-missed-note = Nas suas últimas partidas, não há mais nenhuma por resolver.
puzzle-others = Outros desafios
puzzle-theme-two-threats = Duas ameaças
puzzle-theme-stacked-threats = Ameaças empilhadas
puzzle-theme-forcing-moves = Sequência forçada
puzzle-theme-quiet-move = Jogada discreta
puzzle-theme-odd-threat = Ameaça ímpar
puzzle-theme-even-threat = Ameaça par
puzzle-theme-defend = Defesa
puzzle-win-in = O { colour-name } joga e vence em { $moves }
puzzle-defend = Vez do { colour-name }. Só uma jogada não perde
