# Polish, model-translated from en/app.ftl. It avoids the past tense of "you", which has a gender.

## Shared words

colour = { $colour ->
        [black] Czarne
        [white] Białe
       *[none] bez koloru
    }
other-colour = { $colour ->
        [black] Białe
       *[white] Czarne
    }
name = { $who ->
        [you] Ty
        [named] { $named }
        [computer] Komputer
        [opponent] Przeciwnik
       *[player] Gracz { $seat }
    }
back = Wstecz
okay = OK

## Home

app-name = Gomoku
tagline = Pięć w rzędzie
vs-computer = Z komputerem
same-screen = We dwoje
vs-computer-options = Opcje gry z komputerem
same-screen-options = Opcje gry we dwoje
continue-vs-computer = Graj dalej z komputerem
continue-same-screen = Graj dalej we dwoje
two-facts = { $first } · { $second }
assisted = Z pomocą
setup-with-level = { $level } · { $setup }
matched = Dopasowany
heading-coach = Trening
progress = { $turn } · { stone-count }

## New game

new-game = Nowa gra
start = Zacznij partię
heading-level = Poziom
heading-size = Plansza
heading-rule = Warunek wygranej
heading-opening = Otwarcie
heading-starter = Kto zaczyna
board-size = { $lines }×{ $lines }
level-easy = Łatwy
    .about = Układa swoją piątkę i blokuje twoją. Poza tym gra losowo, obok kamieni.
level-medium = Średni
    .about = Tworzy groźby i blokuje otwarte trójki, ale nie liczy naprzód.
level-hard = Trudny
    .about = Liczy cztery ruchy naprzód, więc proste pułapki nie działają.
level-expert = Ekspert
    .about = Planuje ataki na kilka ruchów, ale można go ograć. Dla graczy klubowych.
level-master = Mistrz
    .about = Pełna siła. Myśli tak długo, jak pozwalają ustawienia.
level-matched = Dopasowany
    .about = Idzie za twoim rankingiem, by wygrana była mniej więcej co druga partia.
level-rung = Szczebel
    .about = Dowolny szczebel drabinki od Łatwego do Mistrza.
heading-rung = Szczebel drabinki
number = { $number }
rung = Szczebel { $number }
rung-about = { $name } ma ranking { $rating }.
rule-exact-five = Dokładnie pięć
    .about = Wygrywa dokładnie pięć w rzędzie. Szóstka nie wygrywa.
rule-freestyle = Freestyle
    .about = Wygrywa pięć lub więcej w rzędzie.
rule-renju = Renju
    .about = Na 15×15. Czarnym nie wolno tworzyć dwóch trójek, dwóch czwórek ani szóstki. Gra w nie dodaje lekcje i zadania.
opening-standard = Standard
    .about = Można grać wszędzie. Zaczynający ma przewagę.
opening-pro = Pro
    .about = Czarne zaczynają na środku, a potem grają poza środkowym kwadratem 5×5.
opening-long-pro = Long Pro
    .about = Czarne zaczynają na środku, a potem grają poza środkowym kwadratem 7×7.
opening-swap = Swap
    .about = Jeden gracz stawia trzy kamienie, a drugi wybiera kolor.
opening-swap2 = Swap2
    .about = Jak Swap, ale można dostawić dwa kamienie i oddać wybór. Tak gra się na turniejach.
heading-clock = Zegar
time-control = { $minutes }+{ $seconds }
clock-off = Bez zegara
    .about = Myśl, ile chcesz.
clock-5-3 = 5+3
    .about = Po pięć minut i trzy sekundy za każdy ruch.
clock-10-10 = 10+10
    .about = Po dziesięć minut i dziesięć sekund za każdy ruch.
clock-custom = Własny
    .about = Ustaw poniżej czas i dodatek.
clock-off-online = 1 godzina
    .about = Bez zegara, ale ruch dłuższy niż godzina to przegrana na czas.
hour-a-move = 1 godzina na ruch
slow-clock = { $days ->
        [one] 1 dzień
       *[other] { $days } dni
    }
    .about = Wolna partia: { days-a-move }, inaczej przegrana na czas. Graj, kiedy możesz.
days-a-move = { slow-clock } na ruch
heading-seating = Ustawienie
side-by-side = Obok siebie
    .about = Oboje patrzycie na ekran z tej samej strony.
face-to-face = Naprzeciw siebie
    .about = Połóż urządzenie płasko. Zegar i przyciski drugiego gracza są zwrócone ku niemu.
your-name = Twoje imię
change-name = Zmień imię
no-name = Bez imienia
name-unprintable = Jest tu znak, którego nie da się pokazać. Wpisz imię jeszcze raz.
ask-your-name = Twoje imię
    .about = Do { $limit } znaków albo nic. Zobaczy je każdy, kto ma link do twojej następnej partii. Szybka gra go nie pokazuje.
    .field = Imię
    .yes = Zapisz
    .no = Anuluj
ask-player-name = Gracz { $seat }
    .about = Do { $limit } znaków albo nic.
    .field = Imię
    .yes = Zapisz
    .no = Anuluj
time-each = Czas na gracza
time-a-turn = Dodatek za ruch
in-minutes = { $number } min
in-seconds = { $number } s
minutes-less = Mniej czasu
minutes-more = Więcej czasu
increment-less = Mniejszy dodatek
increment-more = Większy dodatek

## Settings

settings = Ustawienia
confirm-moves = Potwierdzaj ruchy
    .about = Kamień stawia dopiero drugie dotknięcie.
sound = Dźwięk
    .about = Stuknięcie stawianego kamienia.
haptics = Wibracje
    .about = Lekkie drgnięcie przy twoim ruchu.
heading-thinking-time = Czas Mistrza na ruch
think-300 = 0,3 s
think-1000 = 1 s
think-5000 = 5 s
heading-theme = Motyw
theme-system = Systemowy
theme-light = Jasny
theme-dark = Ciemny

## About

about = O programie
    .about = Wersja, prywatność i licencje
heading-about = Informacje
about-version = Gomoku { $version }
    .about = Wolny program na licencji MIT lub Apache 2.0, do wyboru.
about-privacy = Prywatność
    .about = Partie, ustawienia i miejsca w grach online są zapisane na tym urządzeniu. Jeśli telefon robi kopię aplikacji w Google, iCloud lub na komputerze, trafiają też do niej. Nie ma konta, reklam ani śledzenia. Dane wysyła tylko gra online: ruchy, podane imię i losowy klucz twojego miejsca trafiają na serwer tej partii, który widzi twój adres sieciowy i usuwa partię po 30 dniach.
storage-temporary = Przeglądarka może usunąć twoje partie
    .about = Safari robi to po siedmiu dniach przerwy, chyba że Gomoku jest na ekranie początkowym. Wybierz Udostępnij, a potem Do ekranu początkowego.
about-languages = Języki
    .about = Gomoku używa języka urządzenia. Wszystkie poza angielskim przetłumaczył model AI i nie sprawdził ich żaden rodzimy użytkownik.
heading-notices = Licencje osób trzecich
notice-users = Dotyczy

## The game

title-vs-computer = Komputer · { $level }
undo = Cofnij
resign = Poddaj się
draw = Remis
rematch = Rewanż
next-game = Następna
see-why = Dlaczego?
black = Biorę czarne
white = Biorę białe
add = Dostaw dwa
place = Postaw na { $point }
seat = { name }, { colour }
seat-with-clock = { seat }, zostało { $minutes } min { $seconds } s
score = { $one } – { $two }
score-draws = { $draws } { $draws ->
        [one] remis
        [few] remisy
       *[many] remisów
    }
score-spoken = Wynik: { $name-one } { $one }, { $name-two } { $two }{ $draws ->
        [0] {""}
       *[other] , { score-draws }
    }
turn = { $who ->
        [you] Twój ruch
        [named] Ruch ma { name }
        [computer] Ruch komputera
        [opponent] Ruch przeciwnika
       *[player] Ruch gracza { $seat }
    }
turn-as = { turn } · { colour }

## What to do next

step-first-stone = { $rule ->
        [renju] Wygrywa piątka. Czarnym nie wolno tworzyć dwóch trójek, dwóch czwórek ani szóstki.
        [freestyle] Wygrywa pięć lub więcej w rzędzie.
       *[exact-five] Wygrywa dokładnie pięć w rzędzie.
    }
step-centre = Pierwszy kamień stawia się na środku, na { $point }.
step-outside = Ten kamień stawia się poza zaznaczonym kwadratem, od { $from } do { $to }.
step-lay-out = { $who ->
        [opponent] Przeciwnik układa otwarcie: kamień { $number } z { $of }.
        [computer] Komputer układa otwarcie: kamień { $number } z { $of }.
       *[other] Postaw { $colour ->
            [black] czarny
           *[white] biały
        } kamień ({ $number } z { $of }). Dbaj o równowagę: kolor wybierze przeciwnik.
    }
step-choose = { $who ->
        [opponent] Przeciwnik wybiera kolor.
        [computer] Komputer wybiera kolor.
       *[other] Wybierz kolor. Następny ruch mają białe.
    }
step-choose-or-add = { $who ->
        [opponent] Przeciwnik wybiera kolor.
        [computer] Komputer wybiera kolor.
       *[other] Wybierz kolor (ruch mają białe) albo dostaw dwa kamienie i oddaj wybór przeciwnikowi.
    }
step-confirm = Dotknij { $point } jeszcze raz, aby postawić kamień.

## What just happened

did-place = { $who ->
        [you] Zagrano
        [named] { name } gra
       *[other] { name } zagrał
    } { $point }, { colour }.
did-take = { $who ->
        [you] Twój wybór:
        [named] { name } wybiera
       *[other] { name } wybrał
    } { $colour ->
        [black] czarne
       *[white] białe
    }.
did-undo = Ruch cofnięty.
did-add = { $who ->
        [you] Dostawiasz
       *[other] { name } dostawia
    } dwa kamienie.
overline = { $stones ->
        [6] Szóstka
       *[other] Rząd { $stones } kamieni
    } nie wygrywa: potrzeba dokładnie pięciu.
sentence = { $words }.
two-sentences = { $first } { $second }

## The result

result-player = { $who ->
        [you] Wygrywasz
       *[other] { name } wygrywa
    }
result-colour = { colour } wygrywają
result-draw = Remis
reason-five = { $who ->
        [you] Masz
       *[other] { name } ma
    } { $stones ->
        [5] piątkę
       *[other] rząd { $stones } kamieni
    }, od { $from } do { $to }.
reason-resigned = { $who ->
        [you] Poddajesz partię.
        [named] { name } poddaje partię.
       *[other] { name } poddał partię.
    }
reason-out-of-time = { $who ->
        [you] Twój czas się skończył.
        [named] { name } przekracza czas.
       *[other] { name } przekroczył czas.
    }
reason-agreed = Gracze zgodzili się na remis.
reason-full = Plansza jest pełna.

## The rating

rating = Twój ranking
rating-is = Ranking { $rating }
heading-rating = Ranking
rating-changed = Ranking { $rating } ({ $change }).
rating-unchanged = Bez wpływu na ranking.
step-up = Awans: { $level }!
step-ahead = Następny cel: { $level }.
step-top = To był szczyt drabinki!
rating-standing = { $games ->
        [0] Jeszcze bez rankingu
        [one] { $rating } po 1 partii
       *[other] { $rating } po { $games } partiach
    }
    .about = Liczy się każda ukończona partia z komputerem, chyba że była z podpowiedzią, groźbami lub cofaniem, zaczęła się od zadanej pozycji albo skończyła, zanim obie strony wykonały ruch.
rating-scale = To własna skala aplikacji
    .about = Nie da się jej porównać z klubową ani internetową. Łatwy ma { $easy }, Średni { $medium }, Trudny { $hard }, Ekspert { $expert }, a Mistrz { $master }.
heading-history = Historia
rated-game = { $number }. { $result }
rated-game-about = { $rating } ({ $change }) · { $date }

## Online play

heading-online = Gra online
quick-match = Szybka gra
online = Zaproś do gry
online-options = Zaproś do gry
join-by-link = Dołącz z linku
continue-online = Graj dalej online
get-server = Gra online
    .about = Wymaga serwera: linku od znajomego albo własnego.
online-game = Partia online
title-online-games = Partie online
online-games = Wszystkie partie online ({ $games })
    .about = Czeka na ciebie: { $waiting }
heading-waiting = Czekają na ciebie
heading-under-way = Czekają na przeciwnika
heading-finished = Zakończone
link-limits = Znajomy ma 7 dni na dołączenie
    .about = { $pace } Naraz możesz mieć { $games } partii.
alert-games-full = Masz już { $limit } partii
    .about = To limit. Najpierw skończ jedną, zobacz wynik albo anuluj link.
alert-no-seat = Partia nie została rozpoczęta
    .about = Nie udało się zapisać twojego miejsca ({ $cause }), więc przepadłoby po zamknięciu Gomoku. Nic nie wysłano.
ask-second-game = Zacząć drugą partię na żywo?
    .about = Zegar tamtej partii nadal chodzi.
    .yes = Graj obie
    .no = Nie teraz
time-left = jeszcze { $days ->
        [0] { $hours ->
            [0] { $minutes } min
           *[other] { $hours } h { $minutes } min
        }
       *[other] { $hours ->
            [0] { $days } d
           *[other] { $days } d { $hours } h
        }
    }
seconds-left = jeszcze { $seconds } s
clock-left = jeszcze { $face }
takeback = Cofnij
grant-takeback = Pozwól
news-joined = Zaproszenie przyjęte
news-begun = Rewanż się zaczął
news-moved = Twój ruch
news-draw = Propozycja remisu
news-takeback = Prośba o cofnięcie ruchu
news-taken-back = Twój ruch cofnięto
news-draw-declined = Remis odrzucony
news-takeback-declined = Odmowa cofnięcia
news-rematch-declined = Rewanż odrzucony
news-rematch = Propozycja rewanżu
news-resigned = Wygrywasz przez poddanie
news-won = Wygrywasz
news-lost = Przegrywasz
news-drawn = Remis
news-called-off = Partia odwołana
create-link = Utwórz link
server = Serwer
no-server = Brak. Jest potrzebny do gry online.
share-link = Wyślij link
join = Dołącz do gry
cancel = Anuluj
play-computer = Z komputerem
open-in-app = Otwórz w aplikacji
qr-code = Kod QR linku
call-off = Odwołaj
accept-draw = Przyjmij remis
decline-draw = Odrzuć
invitation = Zagraj ze mną w gomoku: { $link }
title-online = { $role ->
        [watcher] Oglądasz
       *[player] Online
    }{ $state ->
        [ended] {""}
        [connected] {" "}· Połączono
        [reconnecting] {" "}· Ponowne łączenie…
       *[connecting] {" "}· Łączenie…
    }
lobby-connecting = Łączenie z serwerem
    .about = { $server }
lobby-searching = Szukanie przeciwnika
    .about = Partia zacznie się, gdy tylko ktoś inny zgłosi się na serwerze { $server }.
lobby-inviting = Czekasz na znajomego
    .about = Wyślij link albo daj go zeskanować. Aplikacja nie jest potrzebna, a ty nie musisz tu czekać.
lobby-link-time = Link działa { $left }.
lobby-pace = Limit to { $pace }, potem przegrywasz na czas.
lobby-clock = Każdy ma { $minutes } min, a zegar ruszy, gdy będziecie oboje.
lobby-host = Zaprasza { $name }.
lobby-rematch-off = Rewanż odwołano
    .about = Wynik pozostaje { $score }.
lobby-invited = Masz zaproszenie do gry
    .about = To gomoku: wygrywa pięć kamieni w rzędzie. Partia toczy się na { $server } i { $starter ->
        [you] ty zaczynasz
       *[host] zaczyna przeciwnik
    }.
lobby-renju = To renju: czarne mają punkty zakazane, które widać na planszy.
lobby-called-off = Partię odwołano
    .about = Nie zaczęła się, więc nikomu się nie liczy.
lobby-expired = Ten link wygasł
    .about = Nikt nie dołączył na czas.
lobby-not-started = Partia się nie zaczęła
    .about = Pierwszy ruch nie padł na czas, więc nie ma wyniku.
lobby-cancelled = Gracz odwołał partię
    .about = Nie ma wyniku.
new-link = Nowy link
lobby-gone = Nie ma takiej partii
    .about = { $server } nie ma tej partii. Wygasła albo link jest błędny.
lobby-lonely = Nikt jeszcze nie przyszedł. Możesz zagrać z komputerem.
lobby-loopback = Ten link działa tylko na tym urządzeniu, bo adres serwera jest lokalny.
online-waiting = Czekamy na przeciwnika
online-connecting = Łączenie z serwerem…
online-not-sent = Jeszcze nie wysłano
online-countdown = Bez ruchu partia zostanie odwołana: { $left }.
online-move-time = Na ten ruch: { $left }.
online-paused = Zegar ruszy, gdy będziecie oboje. Na ten ruch: { $left }.
online-takeback-offer = { $by ->
        [you] Prosisz o cofnięcie swojego ruchu.
       *[opponent] Przeciwnik prosi o cofnięcie swojego ruchu.
    }
online-takeback-declined = Przeciwnik nie zgodził się na cofnięcie.
online-takeback-lapsed = Przeciwnik zagrał, więc prośba o cofnięcie wygasła.
online-rematch-lapsed = { $by ->
        [you] Propozycja rewanżu wygasła pod twoją nieobecność.
       *[opponent] Przeciwnika już nie ma.
    }
online-unsent = Twój ruch jeszcze nie dotarł.
online-outage-is-free = Jeśli serwer nie działa, zegary stoją.
online-giving-up = Partia opuszczona. Serwer jeszcze tego nie potwierdził.
online-draw-declined = Przeciwnik odrzucił remis.
online-draw-lapsed = Przeciwnik zagrał, więc propozycja remisu wygasła.
online-rematch-declined = Przeciwnik odrzucił rewanż.
online-refused = Pozycja już się zmieniła, więc serwer to odrzucił.
online-move-due = Zagraj w ciągu { $minutes } min albo przegrasz na czas.
online-draw-offer = { $by ->
        [you] Proponujesz remis.
       *[opponent] Przeciwnik proponuje remis.
    }
online-rematch-offer = { $by ->
        [you] Proponujesz rewanż.
       *[opponent] Przeciwnik proponuje rewanż.
    }
trouble-unreachable = Brak połączenia z { $server } ({ $cause }). Próbujemy ponownie.
trouble-busy = { $server } jest zajęty albo dostał zbyt wiele żądań z twojej sieci. Próbujemy ponownie.
trouble-strange = { $server } nie odpowiada jak serwer Gomoku (HTTP { $status }). Próbujemy ponownie.
address-garbled = To nie jest adres serwera. Wpisz na przykład games.example.org albo 192.168.1.5:8080.
address-not-local = Zwykłe http:// jest dozwolone tylko w sieci lokalnej. Inne serwery wymagają https://.
address-not-invitation = To nie jest pełny link do partii. Skopiuj go w całości i spróbuj ponownie.
ask-server = Serwer
    .about = Serwer do szybkiej gry i twoich zaproszeń. Zostaw pole puste, aby użyć wbudowanego, jeśli taki jest.
    .field = Adres
    .yes = Zapisz
    .no = Anuluj
ask-first-server = Nie ustawiono serwera
    .about = Gomoku nie ma publicznego serwera. Wklej zaproszenie od znajomego albo uruchom na komputerze gomoku-server z paczki Gomoku i wpisz adres, który pokaże.
    .field = Link lub adres
    .yes = Użyj
    .no = Anuluj
ask-cancel-link = Anulować ten link?
    .about = Przestanie działać, nawet jeśli został wysłany. Aby go zostawić, po prostu wróć.
    .yes = Anuluj link
    .no = Zostaw
ask-invitation = Dołącz z linku
    .about = Wklej otrzymany link.
    .field = Link
    .yes = Otwórz
    .no = Anuluj
ask-call-off = Odwołać tę partię?
    .about = { $kind ->
        [rematch] Nie będzie się liczyć. Wynik zostaje.
       *[first] Nie będzie się liczyć, a link przestanie działać.
    }
    .yes = Odwołaj
    .no = Graj dalej
alert-invitation = Nie można otworzyć linku
    .about = { $cause }

## Hints and threats

hint = Podpowiedź
threats = Groźby
hint-coming = Szukanie najlepszego ruchu…
hint-play = Zagraj { $point }.
hint-take = { colour } stoją lepiej: wybierz je.
hint-evens = Wtedy gra jest najbardziej wyrównana, bez względu na wybór koloru.
hint-lays-out = Zostawia miejsce na wyrównany układ.
hint-wins = Wygrywa forsownie w { moves }.
hint-attacks = Podtrzymuje wygrywający atak.
hint-loses = Przeciwnik może wymusić wygraną, ale ten ruch broni się najdłużej.
used-hints = Użyto podpowiedzi.
used-undo = Użyto cofania.
used-both = Użyto podpowiedzi i cofania.
used-position = Partia od zadanej pozycji.
ghost-six = { $point } · szóstka nie wygrywa
would-make-six = Powstałby rząd sześciu lub więcej kamieni, który nie wygrywa.

why-five = Tworzy piątkę.
why-open-four = Tworzy otwartą czwórkę, której nie da się zablokować z obu stron.
why-double-four = Tworzy dwie czwórki naraz.
why-four-three = Tworzy czwórkę i trójkę naraz.
why-three-three = Tworzy dwie otwarte trójki naraz.
why-four = Tworzy czwórkę, na którą trzeba odpowiedzieć.
why-open-three = Tworzy otwartą trójkę.
why-blocks-four = Blokuje czwórkę.
why-blocks-three = Blokuje otwartą trójkę.
why-blocks-and-threatens = Blokuje otwartą trójkę i sam tworzy groźbę.
why-crossing = Zajmuje punkt podwójnej groźby.
why-stops-fork = Zawczasu psuje podwójną groźbę.
why-centre = Zaczyna od środka, gdzie jest najwięcej miejsca.
why-two-lines = Rozwija dwie linie naraz.
why-builds-and-spoils = Rozwija własną linię i psuje linię przeciwnika.
why-builds = Rozwija linię, z której może wyrosnąć groźba.
why-spoils = Przeszkadza linii przeciwnika.
why-quiet = Cichy ruch.

## Renju

foul-double-three = dwie trójki
foul-double-four = dwie czwórki
foul-overline = sześć lub więcej
refused-forbidden = { $point } jest zakazane dla czarnych: { $foul }.
ghost-forbidden = { $point } · zakazane
note-forbidden = zakazane dla czarnych: { $foul }
told-forbidden = Zakazane dla czarnych: { $points }.
block-forbidden = Czarne nie mogą zablokować czwórki: { $point } to faul ({ $foul }).
fork-is-allowed = { $point } tylko wygląda na zakazane. Trójka { $from }–{ $to } jest fałszywa: { $cause }.
fork-was-allowed = { $point } nie było faulem. Trójka { $from }–{ $to } była fałszywa: { $cause }.
three-lacks-room = brak miejsca na otwartą czwórkę
three-needs-foul = { $point } to faul ({ $foul })
three-needs-five = { $point } najpierw tworzy piątkę
why-traps = Tworzy czwórkę, której czarnym nie wolno zablokować.
why-escapes = Nie pozwala białym wymusić faulu.
why-foul = To faul ({ $foul }), więc wygrywają białe.
review-foul = { review-move } · Faul
reason-foul = Czarne popełniły faul na { $point }: { $foul }.
reason-no-point = Każde wolne pole jest zakazane dla czarnych.
note-renju-size = Podaje renju, w które gra się tylko na 15×15, więc przyjęto dokładnie pięć.
note-passes = Pominięto pasy na końcu.
record-renju-size = W renju gra się tylko na 15×15.
set-renju-attack = Wygraj czarnymi
set-renju-trap = Wygraj przez faul
set-renju-escape = Uniknij faulu
lobby-too-new = Ta gra wymaga nowszej wersji
    .about = Zaktualizuj aplikację albo otwórz link w przeglądarce.

## Review

review = Analiza
review-running = Analiza… { $percent }%
review-stopped = Przerwano na { $percent }%
review-faultless = Nie znaleziono błędów
review-by = { $mover }: { $move }
review-complete = Błędy: { $name-one } { $one } · { $name-two } { $two }
stop = Stop
resume = Wznów
next-fault = Kolejny błąd
show-better = Lepszy ruch
leave-line = Wróć do partii
play-from-here = Graj stąd
previous-move = Poprzedni ruch
next-move = Następny ruch
chart = Kto stał lepiej
chart-value = Ruch { $number } z { $all }
review-start = Początek partii
review-move = { $number }. { $point }
verdict = { $verdict ->
        [missed-win] Przeoczona wygrana
        [losing] Ruch przegrywający
       *[mistake] Błąd
    }
review-fault = { review-move } · { verdict }
moves = { $moves } { $moves ->
        [one] ruchu
       *[other] ruchach
    }
review-could-win = Ruch { $point } wygrywał forsownie w { moves }. { $reason }
review-sooner = Ruch { $point } wygrywał w { moves }.
review-better = Lepsze było { $point }. { $reason }
standing-wins = { colour } wygrywają teraz forsownie w { moves }.
standing-loses = { other-colour } mogą teraz wygrać forsownie w { moves }.
standing-ahead = { colour } stoją lepiej.
standing-behind = { other-colour } stoją lepiej.
standing-even = Pozycja jest mniej więcej równa.
line-better = Lepiej: { $point }
line-forced = { colour } wygrywają tak, jak pokazują numery.
line-likely = Numery pokazują możliwy dalszy ciąg.
all-moves = Cała partia
show-move = Pokaż ruch
full-depth = Pełna głębokość analizy
    .about = Wskazuje każdą forsowną wygraną, nawet długą.
turning-asks = { $what ->
        [four] Tu groziła piątka
        [three] { $lines ->
            [1] Ta trójka była otwarta
           *[other] Te trójki były otwarte
        }
        [fork] Groziły widełki
        [trap] Białe mogły wymusić faul
        [foul] To pole było zakazane
        [attack] Szykował się atak
        [win] Tu była wygrana
       *[better] Był lepszy ruch
    }
    .about = { $who ->
        [you] Twój ruch
       *[player] { colour }, ruch
    } { $number }: { $played }. { $what ->
        [win] Znajdź wygrywający ruch.
        [foul] Znajdź dozwolony ruch.
        [better] Znajdź mocniejszy.
       *[other] Znajdź obronę.
    }
turning-wrong = Nie { $point }
    .about = { $what ->
        [win] To wypuszcza wygraną. Spróbuj inaczej.
        [better] Jest mocniejszy ruch. Spróbuj inaczej.
       *[other] { other-colour } nadal wygrywają. Spróbuj inaczej.
    }
turning-put-off = { $point } tylko odwleka
    .about = Po zablokowaniu czwórki groźba zostaje. Spróbuj inaczej.
turning-found = Tak, { $point }!
    .about = { $reason }
turning-shown = Należało zagrać { $point }
    .about = { $reason }

## The analysis board

analysis = Plansza do analizy
    .about = Sprawdź każdy pomysł z silnikiem u boku.
analysis-title = Warianty
analyse = Analizuj tę pozycję
    .about = Sprawdź inne ruchy na planszy do analizy.
analysis-first-step = Stawiaj kamienie za obie strony. Cofnij się i zagraj inaczej, by dodać wariant.
to-move = Ruch mają { $colour ->
        [black] czarne
       *[white] białe
    }
engine = Silnik
engine-thinking = Głębokość { $depth } · Myśli do { $seconds } s
engine-resting = Głębokość { $depth } · Przerwa. Naciśnij „Silnik”
engine-stopped = Głębokość { $depth } · Zatrzymano
engine-final = Głębokość { $depth } · Rozstrzygnięte
engine-off = Silnik jest wyłączony
engine-shut = Silnik tu nie działa, dopóki trwa twoja partia online z tą pozycją.
engine-game-over = Koniec partii
engine-best = Najlepiej: { $point }, { $value }.
line-chance = { $chance }%
line-wins = Wygrana w { $moves }
line-loses = Porażka w { $moves }
line-is-better = Lepiej
line-is-best = Najlepsza gra
line-instead = W zamian: { $value }
line-spoken = { $point }, { $value }{ $stones ->
        [0] {""}
       *[other] , potem { $points }
    }
line-shown = Po { $point }: { $number } z { $all }
    .about = To wariant silnika. Przejdź go albo graj dalej.
close-line = Zamknij
keep-line = Zachowaj te ruchy
map = Obrony
map-balance = Balans
map-wins = ◆ Wygrywa na pewno: { $points }.
map-unproved = ○ Bez dowodu: { $points }.
map-loses = × Przegrywa na pewno: { $points }.
map-count = { $number } { $number ->
        [one] punkt
        [few] punkty
       *[many] punktów
    }
balance-some = Zaznaczone punkty wyrównują układ Swap2. Liczba to szansa czarnych.
balance-none = Nie znaleziono punktu, który wyrównuje układ Swap2.
balance-looking = Szukam punktów, które wyrównują układ Swap2. Sprawdzenie każdego trwa kilka sekund.
balance-paused = Naciśnij „Silnik”
swap-advice = W Swap2 lepsze są { $colour ->
        [black] czarne
       *[white] białe
    }: { $chance }% do { $rest }%.
book = Partie
book-title = Z twojego archiwum
book-games = Lista
book-summary = { $games ->
        [0] W żadnej partii { board-size } nie było tej pozycji.
       *[other] Partie z tą pozycją, także obróconą lub odbitą: { $games }. Wyniki dotyczą strony na ruchu.
    }
book-value = Partie: { $games } · Wynik: { $score }
book-short = { $games } · { $score }
book-no-score = –
heading-next-moves = Następne ruchy
tree-start = Początek
tree-pass = { $number }. Pas
tree-set-up = Ustawienie
tree-note = Notatka
first-move = Na początek
last-move = Na koniec
previous-variation = Poprzedni wariant
next-variation = Następny wariant
told-variations = Dalsze ruchy: { $points }.
note-variation = wariant
note-main-line = wariant główny
note-comment = z komentarzem
quoted-comment = Komentarz: { $words }
note-unproved = bez dowodu
prune = Usuń
ask-prune = Usunąć ten ruch?
    .about = { $moves ->
            [0] Znikną też jego notatki.
           *[other] Znikną też dalsze ruchy: { $moves }.
        }
    .yes = Usuń
    .no = Zostaw
set-up = Ustaw
set-up-title = Ustaw pozycję
set-up-counts = Czarne { $black } · Białe { $white }
set-up-step = Dotknij punktu, by postawić kamień, albo kamienia, by go zdjąć.
set-up-out-of-turn = Gra na zmianę nie daje takiej liczby kamieni, ale można analizować.
set-up-five = { colour } mają już zwycięski rząd, od { $from } do { $to }.
set-up-two-fives = Oba kolory mają zwycięski rząd, co w grze jest niemożliwe.
set-up-full = Plansza jest pełna, więc nie ma ruchu.
black-stones = Czarne
white-stones = Białe
change-turn = Kolej
clear-board = Wyczyść
finish-set-up = Gotowe
play-here = Graj
play-here-title = Graj stąd
heading-your-colour = Twój kolor
board-menu = Więcej
heading-lines = Warianty silnika
heading-moves = Ruchy
heading-board = Ta plansza
comment = Skomentuj ten ruch
ask-comment = Komentarz
    .about = Komentarz na początku jest nazwą planszy w archiwum.
    .field = Tekst
    .yes = Zapisz
    .no = Anuluj
text-too-long = Przekroczono limit znaków: { $limit }.
promote = Ustaw jako wariant główny
new-board = Nowa plansza
    .about = To, co zmienisz, zostaje w archiwum.
open-board = Otwórz
share-board = Udostępnij jako SGF
    .about = Ze wszystkimi wariantami i komentarzami.
delete-board = Usuń tę planszę
ask-delete-board = Usunąć tę planszę?
    .about = Ruchów i komentarzy nie da się odzyskać.
    .yes = Usuń
    .no = Zostaw
alert-board-unreadable = Nie można otworzyć tej planszy
ask-delete-unreadable-board = { alert-board-unreadable }
    .yes = Usuń
    .no = Zostaw
ask-assisted = Analizować w trakcie partii?
    .about = Niedokończona partia zostanie oznaczona jako grana z pomocą, jak po podpowiedzi, i nie zmieni rankingu.
    .yes = Analizuj
    .no = Nie teraz
ask-hint = Pokazać podpowiedź?
    .about = Ta partia nie będzie się wtedy liczyć do rankingu.
    .yes = Pokaż
    .no = Nie teraz
ask-undo = Cofnąć ruch?
    .about = Ta partia nie będzie się wtedy liczyć do rankingu.
    .yes = Cofnij
    .no = Nie teraz
ask-threats = Pokazać groźby?
    .about = Liczą się jak podpowiedzi, więc partie z nimi nie zmieniają rankingu.
    .yes = Pokaż
    .no = Nie teraz
threats-unrate = Z groźbami ta partia nie zmieni rankingu.
heading-boards = Plansze do analizy
heading-newest-first = Od najnowszych
all-boards = Wszystkie ({ $number })
board-opening = Otwieranie…
newer-boards = Nowsze plansze
older-boards = Starsze plansze
board-about = { $date } · { board-size } · ruchów: { $moves }

## Puzzles

puzzles = Zadania
heading-your-puzzles = Dla ciebie
rated-puzzle = Zadanie
puzzle-rating = Ranking zadań { $rating }
puzzle-rating-changed = { puzzle-rating } ({ $change })
puzzle-again = Powtórka · Bez rankingu
daily-puzzle = Zadanie dnia
streak = { $days ->
        [one] 1 dzień z rzędu
       *[other] { $days } dni z rzędu
    }
daily-waits = { $days ->
        [0] Codziennie nowe
       *[other] { streak }
    }
daily-solved = Rozwiązane · { streak }
daily-place = { $days ->
        [0] { $date }
       *[other] { $date } · { streak }
    }
heading-shipped-puzzles = Zestawy
set-own = Z twoich partii
set-win-in = Wygrana w { moves }
set-defence = Jedyna obrona
done = Gotowe
puzzles-solved = { $all ->
        [0] Przeanalizuj partię, a pojawią się tutaj.
       *[other] Rozwiązano { $done } z { $all }
    }
puzzle-place = { $number } z { $all }{ $grade ->
        [1] {" "}· Łatwe
        [2] {" "}· Średnie
        [3] {" "}· Trudne
       *[0] {""}
    }{ $solved ->
        [1] {" "}· Rozwiązane
       *[0] {""}
    }
previous-puzzle = Poprzednie zadanie
next-puzzle = Następne zadanie
onward-puzzle = Dalej
reveal = Rozwiązanie
retry = Jeszcze raz
puzzle-win = { colour } wygrywają w { moves }
    .about = Dograj do piątki. { step-first-stone }
puzzle-defend = Uratuj { $colour ->
        [black] czarne
       *[white] białe
    }
    .about = Wszystkie ruchy poza jednym przegrywają forsownie.
puzzle-find-win = { colour } zaczynają i wygrywają
    .about = Dograj do piątki. { step-first-stone }
puzzle-hold = { colour } muszą się obronić
    .about = { other-colour } grożą wygraną. Znajdź obronę.
puzzle-defend-on = Graj dalej
    .about = { other-colour } zablokowały czwórkę na { $point }. Teraz się zabezpiecz.
puzzle-hint = Który ruch to robi?
    .about = { $reason }
puzzle-copied = Właśnie tak
    .about = Rozwiązanie było pokazane, więc tym razem się nie liczy.
ask-reveal = Pokazać rozwiązanie?
    .about = Zadanie dnia nie wliczy się wtedy do serii.
    .yes = Pokaż
    .no = Próbuję dalej
puzzle-theme-four-three = Motyw: widełki 4×3.
puzzle-theme-three-three = Motyw: widełki 3×3.
puzzle-theme-double-four = Motyw: widełki 4×4.
puzzle-theme-fours = Motyw: ciąg czwórek.
puzzle-theme-quiet = Motyw: cichy ruch.
puzzle-theme-stop-fork = Motyw: obrona przed widełkami.
puzzle-theme-counter-four = Motyw: czwórka przeciw trójce.
puzzle-theme-six = Motyw: szóstka nie wygrywa.
puzzle-go-on = Dobrze. Graj dalej
    .about = { $moves ->
        [0] { other-colour } odpowiedziały { $point }.
       *[other] { other-colour } odpowiedziały { $point }. Możesz wygrać w { moves }.
    }
puzzle-waiting = Myślę…
puzzle-loses = To przegrywa
    .about = { other-colour } grają { $point }. { $reason } Resztę pokazują numery.
puzzle-lets-go = Nie ten ruch
    .about = { other-colour } odpowiadają { $point } i trener nie widzi już wygranej.
puzzle-answer = Rozwiązanie: { $point }
    .about = { $stones ->
        [1] { $reason }
       *[other] { $reason } Resztę pokazują numery.
    }
puzzle-won = Rozwiązane
    .about = Jest piątka.
puzzle-defended = Rozwiązane
    .about = { $reason }

## The library

library = Archiwum
games-kept = { $games ->
        [0] Tu trafiają zakończone partie.
        [one] 1 partia
        [few] { $games } partie
       *[many] { $games } partii
    }
no-games = Nie ma jeszcze partii
heading-results = Przeciw komputerowi
results = Wygrane: { $won } · porażki: { $lost } · remisy: { $drawn }
heading-games = Partie
newer-games = Nowsze partie
older-games = Starsze partie
library-reading = Czytanie archiwum…
library-deleting = Usuwanie…
library-unreachable = Nie można odczytać archiwum
    .about = Nic w nim nie zmieniono ({ $cause }).
library-moving = Aktualizacja archiwum…
    .about = To dzieje się tylko raz. Partie pojawiają się stopniowo.
library-unmoved = Niektórych partii nie ma jeszcze na liście
    .about = Nie udało się zaktualizować archiwum ({ $cause }). Partie są nietknięte, a Gomoku spróbuje ponownie.
alert-library-damaged = Archiwum jest uszkodzone
    .about = Jego plik odłożono, nie usunięto, i założono nowe archiwum. Przywróć kopię, aby odzyskać partie.
alert-undeleted = Nie udało się usunąć
    .about = To, czego nie usunięto, zostało w archiwum ({ $cause }).
heading-found = Wszystkie znalezione
export-games = Udostępnij jako plik SGF ({ $games })
delete-games = Usuń je ({ $games })
ask-delete-games = Usunąć partie ({ $games })?
    .about = Znikną z archiwum i z twoich wyników. Nie można tego cofnąć.
    .yes = Usuń
    .no = Zostaw
filter = Znajdź partie
    .about = Według przeciwnika, wyniku, zasad lub nazwy.
filter-any = Dowolne
against-online = Online
heading-opponent = Przeciwnik
heading-result = Wynik
imported = Zaimportowane
ended-won = Wygrane
    .about = Przez ciebie, a w partiach z importu przez wskazanego gracza.
ended-lost = Przegrane
    .about = Przez ciebie, a w partiach z importu przez wskazanego gracza.
ended-drawn = Remisy
ended-black = Wygrały czarne
ended-white = Wygrały białe
filter-name = Nazwa
ask-name = Szukaj po nazwie
    .about = Część nazwiska gracza, poziomu lub turnieju.
    .field = Nazwa
    .yes = Szukaj
    .no = Anuluj
games-found = { $games } z { $all }
show-games = Pokaż partie
clear-filter = Wyczyść filtr
kept-vs-computer = { $result ->
        [won] Wygrana · { $level }
        [lost] Porażka · { $level }
       *[drawn] Remis · { $level }
    }
kept-from-position = { $result ->
        [won] Trening z pozycji: wygrana · { $level }
        [lost] Trening z pozycji: porażka · { $level }
       *[drawn] Trening z pozycji: remis · { $level }
    }
kept-online = { $result ->
        [won] Wygrana online
        [lost] Porażka online
        [drawn] Remis online
       *[unfinished] Niedokończona partia online
    }
kept-won = { $one } – { $two }, 1:0
kept-drawn = { $one } – { $two }, remis
kept-unfinished = { $one } – { $two }
stone-count = { $stones } { $stones ->
        [one] kamień
        [few] kamienie
       *[many] kamieni
    }
kept-about = { $date } · { $setup } · { stone-count }
kept-unreadable = Nie można otworzyć tej partii
kept-cause = Plik pozostał nietknięty: { $cause }.
this-game = Ta partia
share = Udostępnij lub usuń
heading-share = Udostępnij jako
share-moves = Zapis ruchów
    .about = Do wklejenia w wiadomości.
share-sgf = Plik SGF
    .about = Z zasadami, otwarciem i wynikiem.
share-psq = Plik Piskvork
    .about = Plik .psq z samymi kamieniami.
ask-share-without-result = Udostępnić bez wyniku?
    .about = { note-result-lost }
    .yes = Udostępnij
    .no = Anuluj
share-picture = Obraz
    .about = Plansza jak w analizie, z numerami ruchów.
delete = Usuń tę partię

## Records

heading-import = Import
paste = Wklej partię
    .about = Ruchy, SGF albo link z Gomoku Calculator.
pick-file = Otwórz pliki
    .about = Tekst, SGF, PSQ, LIB, POS, RIF, SAV lub ZIP, z jedną partią lub wieloma.
import = Import
import-open = Dodaj i analizuj
import-summary = { $setup } · { stone-count }.
lines-less = Mniejsza plansza
lines-more = Większa plansza
note-several-games = Plik ma kilka partii; wczytano pierwszą.
note-variations = Partia ma warianty; wczytano główną linię.
note-size-assumed = Zapis nie podaje rozmiaru planszy, więc przyjęto { board-size }.
note-size-stated = Zapis podaje własny rozmiar planszy, { board-size }, więc go użyto.
note-freestyle-assumed = Zapis kończy się rzędem dłuższym niż pięć, więc przyjęto freestyle.
note-variations-kept = Warianty zostaną zachowane dla planszy do analizy.
note-rule = Podaje zasady „{ $word }”, których Gomoku nie obsługuje.
note-remarks = Ruchy w nawiasach i uwagach pominięto.
note-result = „{ $word }” nie uznano za wynik.
note-result-lost = Plik .psq ma tylko kamienie, więc ta partia otworzy się z innym wynikiem albo bez niego. SGF go zachowa.
note-resignation-assumed = Podaje zwycięzcę bez piątki, więc przyjęto poddanie.
note-forfeit = Ostatni ruch padł na zajęty punkt { $point }, co oznacza walkower.
note-stones = Właściwość „{ $word }” może zawierać kamień, którego nie postawiono.
note-cut-short = Plik kończy się przed częścią wariantów.
record-too-many-games = Przekracza limit partii naraz: { $limit }.
record-broken-xml = XML jest uszkodzony w wierszu { $line }.
record-stones = Właściwość „{ $word }” zawiera kamienie w zapisie, którego Gomoku nie czyta.
record-doubtful = Wśród tych słów może to nie być ruch. Usuń to albo dopisz do ruchów.
record-misnumbered = To ani ruch, ani numer tego ruchu. Jakiegoś ruchu może brakować lub jest nie po kolei.
record-damaged = W tym wierszu powinny być współrzędne ruchu.
import-open-board = Dodaj i otwórz
import-known = To już jest w archiwum
import-tree = { board-size } · Ruchów: { $moves }. Ma warianty, ustawione kamienie lub pasy, więc otworzy się na planszy do analizy.
import-reading = Czytanie…
import-ready = Gotowe do dodania
import-adding = Dodawanie…
import-rest = Plik jest długi, więc reszta zostanie odczytana podczas dodawania. Do tej pory:
import-stopped = Zatrzymano. Dodano: { $new }
    .about = Otwórz ten sam plik ponownie, aby dodać resztę.
import-failed = Dodawanie nie powiodło się. Dodano: { $new }
    .about = Archiwum nie przyjęło więcej ({ $cause }). Otwórz ten sam plik ponownie, aby dodać resztę.
alert-import-busy = Trwa inny import
    .about = Poczekaj na koniec lub zatrzymaj go w archiwum, a potem otwórz to ponownie.
alert-import-cut-short = Import został przerwany
    .about = To, co dodano, jest w archiwum. Otwórz ten sam plik ponownie, aby dodać resztę.
import-found = Partie: { $games } · Plansze: { $boards } · Odrzucone: { $refused }
import-added = Dodano: { $new }
    .about = Już były: { $known } · Odrzucone: { $refused }
add-all = Dodaj wszystkie
    .about = Te, które już są w archiwum, zostaną pominięte.
open-library = Przejdź do archiwum
heading-assumed = Założone lub pominięte
heading-refused = Odrzucone
import-file = „{ $name }”
import-game = Partia { $number }
import-refusal = { $number }. { $place }
import-more = I jeszcze { $number }
backup = Kopia zapasowa
    .about = Przenieś wszystko na inne urządzenie.
heading-backup = Jeden plik
back-up = Utwórz kopię
    .about = Archiwum, plansze, trwające partie, rankingi, postępy i ustawienia. Nie udostępniaj jej: pozwala grać w twoich partiach online.
restore = Przywróć
    .about = Otwórz kopię i połącz ją z tym, co tu jest.
merge-backup = Połącz z kopią
    .about = Partie i postępy zostają. Ustawienia zostaną zastąpione, a zostanie ranking z większą liczbą wyników.
backup-written = Kopia została utworzona
    .about = { backup-counts }
backup-counts = Partie: { $games } · Plansze: { $boards }{ $unread ->
        [0] {""}
       *[other] {" "}· Nieczytelne i pominięte: { $unread }
    }
backup-unusable = Nie można odczytać kopii: { $cause }.
export-writing = Zapisywanie pliku…
    .about = Zostań na tej stronie, aż będzie gotowy.
export-written = Plik został zapisany
    .about = { backup-counts }
share-again = Udostępnij ponownie
alert-unexported = Nie udało się zapisać pliku
    .about = W archiwum nic się nie zmieniło ({ $cause }).
record-broken-archive = Spakowany plik jest uszkodzony lub ucięty.
record-unpacks-too-large = Po rozpakowaniu przekracza limit { $limit } MB.
record-too-large = Przekracza limit { $limit } MB.
record-unknown = To nie jest zapis partii w formacie, który Gomoku czyta.
record-archive = To plik spakowany. Rozpakuj go i otwórz pliki ze środka.
record-picture = To obraz, a z obrazu Gomoku nie odczyta ruchów.
record-link = Ten link nie zawiera ruchów. Otwórz go i stamtąd skopiuj lub zapisz partię.
record-go = To partia go.
record-other-game = To zapis innej gry: { $word }.
record-openings = Te wiersze mogą być jedną partią albo osobnymi. Zapisz partię w jednym wierszu lub poprzedź każdą nagłówkiem „Partia 1”, „Partia 2” itd.
record-several-lists = Ruchy są w osobnych listach, na przykład po jednej dla każdej strony. Zapisz je razem, w kolejności gry.
record-too-many-properties = Ma o wiele więcej właściwości lub atrybutów, niż potrzebuje zapis partii.
record-no-moves = Zapis nie ma ruchów.
record-unreachable = Nie udało się go odczytać ({ $cause }).
record-size = Rozmiar planszy „{ $size }” nie jest kwadratem o boku od { $least } do { $most } linii.
record-no-centre = Pro i Long Pro wymagają planszy ze środkiem, czyli o nieparzystym rozmiarze.
record-too-deep = W wierszu { $line } zagnieżdżenie wariantów przekracza { $limit }.
record-too-many-moves = Przekracza limit ruchów: { $limit }.
record-line-too-long = Wariant lub wybór w jednym ruchu przekracza limit ruchów: { $limit }.
record-set-up = Ustawia kamienie zamiast ruchów, więc nie ma tu partii.
record-unexpected = W wierszu { $line } jest „{ $word }” tam, gdzie SGF na to nie pozwala.
record-cut-short = Plik urywa się w środku partii.
record-pass = To pas, a w Gomoku nie ma pasów.
record-out-of-turn = Ruch mają { $colour ->
        [black] czarne
       *[white] białe
    }.
record-off-board = Wypada poza planszą { board-size }.
not-a-move = „{ $word }” nie jest ruchem. Podaj punkt, na przykład g7, albo black, white lub add.
bad-move = Ruch { $number } ({ $word }): { $cause }

## The board, for a screen reader

board = Plansza, { $lines } na { $lines }
point-empty = { $point }, puste
point-barred = { $point }, teraz niedozwolone
point-pending = { $point }, wybrane, dotknij ponownie, aby postawić
point-stone = { $point }, { $colour ->
        [black] czarny
       *[white] biały
    }
point-last = { point-stone }, ostatni ruch
point-with-note = { $label }, { $note }
note-number = ruch { $number }
note-four = w czwórce
note-three = w otwartej trójce
note-marked = na zaznaczonej linii
note-double = podwójna groźba dla { $colour ->
        [black] czarnych
       *[white] białych
    }
note-suggested = podpowiedź
note-fault = zły ruch
note-six = powstałaby szóstka
type-move = Wpisz ruch
say-last-move = Podaj ostatni ruch
say-threats = Podaj groźby
say-stones = Wymień kamienie
two-items = { $first }, { $second }
told-empty = Plansza jest pusta.
told-move = Ruch { $number }: { $point }, { colour }.
told-stones = { colour }, { stone-count }: { $points }.
told-four = { colour } mają czwórkę: { $points }.
told-three = { colour } mają otwartą trójkę: { $points }.
told-doubles = { colour } mogą stworzyć podwójną groźbę: { $points }.
told-marked = Zaznaczona linia, { colour }: { $points }.
told-numbered = Kamienie po kolei: { $points }.
time-low = Zostało mniej niż { $seconds } s.
told-no-threats = Nie ma czwórek ani otwartych trójek.
ask-move = Wpisz ruch
    .about = Kolumny biegną od a po lewej do { $column }, a rzędy od 1 na dole do { $lines }.
    .field = Punkt
    .yes = Postaw
    .no = Anuluj
not-a-point = To nie jest punkt planszy. Wpisz literę, a po niej liczbę, na przykład g7.

## Why an action was refused

refused-game-over = Partia jest skończona.
refused-off-board = Punkt { $point } leży poza planszą { $lines }×{ $lines }.
refused-taken = Punkt { $point } jest zajęty.
refused-not-centre = Pierwszy kamień musi stanąć na środku, na { $point }.
refused-inside = Trzeci kamień musi stanąć poza kwadratem od { $from } do { $to }.
refused-must-choose = Najpierw wybierz kolor.
refused-nothing-to-choose = Teraz nie wybiera się koloru.
refused-cannot-add = Teraz nie można dostawić dwóch kamieni. Wybierz kolor.
refused-not-your-turn = Poczekaj na ruch komputera.
refused-opponents-turn = Poczekaj na ruch przeciwnika.
refused-watching = Oba miejsca są zajęte, więc oglądasz.
refused-nothing-to-undo = Nie ma ruchu do cofnięcia.
refused-resigned = Poddania nie można cofnąć.
refused-only-to-look-at = Teraz nie można tu stawiać kamieni.
refused-unavailable = To jest teraz niedostępne.
computer-failed = Komputer nie zdołał zagrać. Dotknij planszy, aby spróbował ponownie.

## Questions and alerts

ask-replace = Zacząć nową partię?
    .about = { $mode ->
        [vs-computer] Niedokończona partia z komputerem przepadnie.
       *[same-screen] Niedokończona partia we dwoje przepadnie.
    }
    .yes = Nowa gra
    .no = Zostaw
ask-retry = Grać od tego miejsca?
    .about = Niedokończona partia z komputerem przepadnie.
    .yes = Graj stąd
    .no = Zostaw
ask-replace-score = Zacząć nową partię?
    .about = Wynik wróci do 0 – 0. Rewanż by go zachował.
    .yes = Nowa gra
    .no = Zachowaj wynik
score-at-stake = Przepadnie też wynik { score }.
ask-resign = { $who ->
        [you] Poddać partię?
       *[other] { name } poddaje partię?
    }
    .about = Liczy się jako porażka i nie można tego cofnąć.
    .yes = Poddaj się
    .no = Graj dalej
ask-draw = { name } proponuje remis
    .about = Czy { $rival } się zgadza?
    .yes = Przyjmij
    .no = Graj dalej
ask-accept-draw = Przyjąć remis?
    .about = Partia się zakończy.
    .yes = Przyjmij
    .no = Graj dalej
ask-delete = Usunąć tę partię?
    .about = Zniknie z archiwum i z twoich wyników. Nie można tego cofnąć.
    .yes = Usuń
    .no = Zostaw
ask-delete-unreadable = Usunąć tę partię?
    .about = Nie da się jej otworzyć, więc nie wiadomo, która to partia. Nie można tego cofnąć.
    .yes = Usuń
    .no = Zostaw
alert-unshared = Nie udało się udostępnić
    .about = Nie udało się przekazać danych ({ $cause }).
alert-copied = Skopiowano
    .about = Tekst jest w schowku, gotowy do wklejenia w wiadomości.
alert-record = Nie można otworzyć partii
    .about = { $cause }
saved = { $slot ->
        [vs-computer] partii z komputerem
        [same-screen] partii we dwoje
        [online] partii online
        [library] listy partii
        [analysis] plansz do analizy
        [progress] postępów w zadaniach i lekcjach
        [rating] rankingu
        [training] rankingu zadań i serii
       *[settings] ustawień
    }
alert-damaged = Zapis jest uszkodzony
    .about = Nie udało się otworzyć { saved } ({ $cause }). Plik odłożono, a nie usunięto.
alert-newer = Zapis wymaga nowszego Gomoku
    .about = Zapis { saved } pochodzi z nowszej wersji Gomoku. Plik odłożono, a nie usunięto.
alert-locked = Brak dostępu do zapisu
    .about = Nie udało się otworzyć { saved } ({ $cause }). Plik jest nietknięty i nie zostanie nadpisany do ponownego uruchomienia Gomoku.
alert-unsaved = Nie udało się zapisać
    .about = Nie udało się zapisać { saved } ({ $cause }). Możesz grać dalej: Gomoku ponawia próbę po każdym ruchu.
alert-fault = Coś poszło nie tak
    .about = Ta czynność nie została wykonana. Twoje partie są bez zmian.
damage-newer = wymaga nowszego Gomoku
damage-too-large = jest za duży
damage-garbled = jest urwany lub zniekształcony
damage-cut-short = plik jest ucięty i brakuje jego końca
damage-too-many-seats = brak miejsca na wszystkie partie online
cause-damaged = plik jest uszkodzony
damage-value = wartość „{ $value }” jest tam niepoprawna
damage-move = ruch { $number } łamie zasady
cause-no-connection = sieć nie odpowiada
cause-timed-out = minął czas
cause-no-space = brak miejsca
cause-not-allowed = brak uprawnień
cause-not-found = nie znaleziono
cause-system-fault = błąd systemu
cause-too-large = plik jest za duży

## For a browser to say while the core is not running. Each is one plain line.

web-elsewhere = Gomoku jest otwarte w innej karcie. Dotknij, aby grać tutaj.
web-failure = Nie udało się uruchomić Gomoku. Sprawdź połączenie i odśwież stronę.
