# Russian, model-translated from en/app.ftl.

## Shared words

colour = { $colour ->
        [black] Чёрные
        [white] Белые
       *[none] цвет не выбран
    }
other-colour = { $colour ->
        [black] Белые
       *[white] Чёрные
    }
name = { $who ->
        [you] Вы
        [named] { $named }
        [computer] Компьютер
        [opponent] Соперник
       *[player] Игрок { $seat }
    }
back = Назад
okay = ОК

## Home

app-name = Гомоку
tagline = Пять в ряд
vs-computer = С компьютером
same-screen = Вдвоём
vs-computer-options = Параметры игры с компьютером
same-screen-options = Параметры игры вдвоём
continue-vs-computer = Продолжить с компьютером
continue-same-screen = Продолжить вдвоём
two-facts = { $first } · { $second }
assisted = Не без помощи
setup-with-level = { $level } · { $setup }
matched = По силе
heading-coach = Тренировка
progress = { $turn } · { stone-count }

## New game

new-game = Новая игра
start = Начать партию
heading-level = Уровень
heading-size = Доска
heading-rule = Условие победы
heading-opening = Дебют
heading-starter = Кто начинает
board-size = { $lines }×{ $lines }
level-easy = Лёгкий
    .about = Ставит свою пятёрку и закрывает вашу. В остальном ходит наугад рядом с камнями.
level-medium = Средний
    .about = Создаёт угрозы и закрывает открытые тройки, но не считает вперёд.
level-hard = Сложный
    .about = Считает на четыре хода, так что простые ловушки не пройдут.
level-expert = Эксперт
    .about = Готовит атаки на несколько ходов, но его можно переиграть. Для клубных игроков.
level-master = Мастер
    .about = Полная сила. Думает столько, сколько задано в настройках.
level-matched = По вашей силе
    .about = Следует за вашим рейтингом, чтобы вы выигрывали примерно половину партий.
level-rung = По ступени
    .about = Любая ступень лестницы от Лёгкого до Мастера.
heading-rung = Ступень
number = { $number }
rung = Ступень { $number }
rung-about = { $name }: рейтинг { $rating }.
rule-exact-five = Ровно пять
    .about = Побеждает ряд ровно из пяти камней. Длинный ряд не побеждает.
rule-freestyle = Фристайл
    .about = Побеждает ряд из пяти и более камней.
rule-renju = Рэндзю
    .about = На доске 15×15. Чёрным запрещены вилки 3×3, 4×4 и длинный ряд. С первой партией появятся уроки и задачи.
opening-standard = Обычный
    .about = Ходить можно куда угодно. Преимущество у того, кто ходит первым.
opening-pro = Про
    .about = Чёрные начинают в центре, а затем ходят за пределы центрального квадрата 5×5.
opening-long-pro = Лонг-про
    .about = Чёрные начинают в центре, а затем ходят за пределы центрального квадрата 7×7.
opening-swap = Свап
    .about = Один игрок ставит три камня, а другой выбирает цвет.
opening-swap2 = Свап2
    .about = Как свап, но можно добавить два камня и вернуть выбор сопернику. Так играют на турнирах.
heading-clock = Часы
time-control = { $minutes }+{ $seconds }
clock-off = Без часов
    .about = Думайте сколько угодно.
clock-5-3 = 5+3
    .about = По пять минут и три секунды за каждый ход.
clock-10-10 = 10+10
    .about = По десять минут и десять секунд за каждый ход.
clock-custom = Другое
    .about = Задайте время и добавку ниже.
clock-off-online = 1 час
    .about = Без часов, но ход дольше часа — поражение по времени.
hour-a-move = 1 час на ход
slow-clock = { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[other] { $days } дней
    }
    .about = Заочная партия: { days-a-move }, иначе поражение по времени. Ходите, когда удобно.
days-a-move = { slow-clock } на ход
heading-seating = Посадка
side-by-side = Рядом
    .about = Оба смотрят на экран с одной стороны.
face-to-face = Напротив
    .about = Положите устройство. Часы и кнопки второго игрока повёрнуты к нему.
your-name = Ваше имя
change-name = Сменить имя
no-name = Без имени
name-unprintable = Здесь есть символ, который нельзя показать. Введите имя ещё раз.
ask-your-name = Ваше имя
    .about = До { $limit } символов, можно не указывать. Его увидят все, у кого есть ссылка на вашу новую партию. В быстрой игре имён нет.
    .field = Имя
    .yes = Сохранить
    .no = Отмена
ask-player-name = Игрок { $seat }
    .about = До { $limit } символов, можно не указывать.
    .field = Имя
    .yes = Сохранить
    .no = Отмена
time-each = Время каждому
time-a-turn = Добавка за ход
in-minutes = { $number } мин
in-seconds = { $number } с
minutes-less = Меньше времени
minutes-more = Больше времени
increment-less = Уменьшить добавку
increment-more = Увеличить добавку

## Settings

settings = Настройки
confirm-moves = Подтверждать ход
    .about = Камень ставится вторым касанием.
sound = Звук
    .about = Стук камня о доску.
haptics = Вибрация
    .about = Лёгкий отклик на ваш ход.
heading-thinking-time = Время Мастера на ход
think-300 = 0,3 с
think-1000 = 1 с
think-5000 = 5 с
heading-theme = Тема
theme-system = Как в системе
theme-light = Светлая
theme-dark = Тёмная

## About

about = О программе
    .about = Версия, личные данные и лицензии
heading-about = Сведения
about-version = Гомоку { $version }
    .about = Свободная программа под лицензией MIT или Apache 2.0, на ваш выбор.
about-privacy = Личные данные
    .about = Партии, настройки и места в сетевых партиях хранятся на этом устройстве. Если телефон делает резервную копию приложений в Google, iCloud или на компьютере, они попадают и туда. Нет учётной записи, рекламы и слежки. Данные отправляет только игра по сети: ходы, указанное имя и случайный ключ вашего места уходят на сервер этой партии. Он видит ваш сетевой адрес и удаляет партию через 30 дней.
storage-temporary = Браузер может стереть ваши партии
    .about = Safari делает это после семи дней перерыва, если игры нет на экране «Домой». Выберите «Поделиться», затем «На экран „Домой“».
about-languages = Языки
    .about = Язык берётся из настроек устройства. Все языки, кроме английского, переведены ИИ-моделью и не проверены носителями.
heading-notices = Сторонние компоненты
notice-users = Относится к

## The game

title-vs-computer = Компьютер · { $level }
undo = Вернуть
resign = Сдаться
draw = Ничья
rematch = Реванш
next-game = Следующая
see-why = Почему?
black = За чёрных
white = За белых
add = Добавить два
place = Ход на { $point }
seat = { name }, { colour }
seat-with-clock = { seat }, осталось { $minutes } мин { $seconds } с
score = { $one } – { $two }
score-draws = { $draws } { $draws ->
        [one] ничья
        [few] ничьи
       *[many] ничьих
    }
score-spoken = Счёт: { $name-one } { $one }, { $name-two } { $two }{ $draws ->
        [0] {""}
       *[other] , { score-draws }
    }
turn = { $who ->
        [you] Ваш ход
        [named] Ходит { name }
        [computer] Ход компьютера
        [opponent] Ход соперника
       *[player] Ход игрока { $seat }
    }
turn-as = { turn } · { colour }

## What to do next

step-first-stone = { $rule ->
        [renju] Побеждает пятёрка. Чёрным запрещены вилки 3×3, 4×4 и длинный ряд.
        [freestyle] Побеждает ряд из пяти и более камней.
       *[exact-five] Побеждает ряд ровно из пяти камней.
    }
step-centre = Первый камень ставится в центр, на { $point }.
step-outside = Этот камень ставится вне отмеченного квадрата, от { $from } до { $to }.
step-lay-out = { $who ->
        [opponent] Соперник расставляет дебют: камень { $number } из { $of }.
        [computer] Компьютер расставляет дебют: камень { $number } из { $of }.
       *[other] Поставьте { $colour ->
            [black] чёрный
           *[white] белый
        } камень ({ $number } из { $of }). Стремитесь к равенству: цвет выберет соперник.
    }
step-choose = { $who ->
        [opponent] Соперник выбирает цвет.
        [computer] Компьютер выбирает цвет.
       *[other] Выберите цвет. Следующими ходят белые.
    }
step-choose-or-add = { $who ->
        [opponent] Соперник выбирает цвет.
        [computer] Компьютер выбирает цвет.
       *[other] Выберите цвет (ход белых) или добавьте два камня, и выбирать будет соперник.
    }
step-confirm = Коснитесь { $point } ещё раз, чтобы поставить камень.

## What just happened

did-place = { $who ->
        [you] Вы сыграли
        [named] { name } играет
       *[other] { name } сыграл
    } { $point }, { colour }.
did-take = { $who ->
        [you] Вы выбрали
        [named] { name } выбирает
       *[other] { name } выбрал
    } { $colour ->
        [black] чёрных
       *[white] белых
    }.
did-undo = Ход возвращён.
did-add = { $who ->
        [you] Вы решили
        [named] { name } решает
       *[other] { name } решил
    } добавить два камня.
overline = Длинный ряд из { $stones } камней не побеждает: нужно ровно пять.
sentence = { $words }.
two-sentences = { $first } { $second }

## The result

result-player = { $who ->
        [you] Вы победили
        [named] { name } побеждает
       *[other] { name } победил
    }
result-colour = { colour } победили
result-draw = Ничья
reason-five = { $who ->
        [you] Вы построили
        [named] { name } строит
       *[other] { name } построил
    } { $stones ->
        [5] пятёрку
       *[other] ряд из { $stones } камней
    }, от { $from } до { $to }.
reason-resigned = { $who ->
        [you] Вы сдались.
        [named] { name } сдаётся.
       *[other] { name } сдался.
    }
reason-out-of-time = { $who ->
        [you] Вы просрочили время.
        [named] { name }: время вышло.
       *[other] { name } просрочил время.
    }
reason-agreed = Игроки согласились на ничью.
reason-full = Доска заполнена.

## The rating

rating = Ваш рейтинг
rating-is = Рейтинг { $rating }
heading-rating = Рейтинг
rating-changed = Рейтинг { $rating } ({ $change }).
rating-unchanged = Рейтинг не меняется.
step-up = Повышение: { $level }!
step-ahead = Следующая цель: { $level }.
step-top = Это была вершина лестницы!
rating-standing = { $games ->
        [0] Рейтинга пока нет
        [one] { $rating } после { $games } партии
       *[other] { $rating } после { $games } партий
    }
    .about = Считается каждая доигранная партия с компьютером, кроме партий с подсказками, угрозами или возвратами ходов, с заданной позиции и тех, где не успели сходить обе стороны.
rating-scale = У приложения своя шкала
    .about = С рейтингом клуба или сайта её не сравнить. Лёгкий — { $easy }, Средний — { $medium }, Сложный — { $hard }, Эксперт — { $expert }, Мастер — { $master }.
heading-history = История
rated-game = { $number }. { $result }
rated-game-about = { $rating } ({ $change }) · { $date }

## Online play

heading-online = Игра по сети
quick-match = Быстрая игра
online = Позвать друга
online-options = Позвать друга
join-by-link = Войти по ссылке
continue-online = Продолжить по сети
get-server = Игра по сети
    .about = Нужен сервер: ссылка друга или ваш собственный.
online-game = Партия по сети
title-online-games = Партии по сети
online-games = Все партии по сети ({ $games })
    .about = Ждут вас: { $waiting }
heading-waiting = Ждут вас
heading-under-way = Ждут соперника
heading-finished = Завершённые
link-limits = У друга есть 7 дней, чтобы войти
    .about = { $pace } Одновременно можно вести { $games } партий.
alert-games-full = У вас уже { $limit } партий
    .about = Это предел. Сначала закончите одну, посмотрите результат или отмените ссылку.
alert-no-seat = Партия не начата
    .about = Не удалось сохранить ваше место ({ $cause }), и оно пропало бы после закрытия Гомоку. Ничего не отправлено.
ask-second-game = Начать вторую партию с часами?
    .about = Часы в первой партии продолжают идти.
    .yes = Играть обе
    .no = Не сейчас
time-left = ещё { $days ->
        [0] { $hours ->
            [0] { $minutes } мин
           *[other] { $hours } ч { $minutes } мин
        }
       *[other] { $hours ->
            [0] { $days } д
           *[other] { $days } д { $hours } ч
        }
    }
seconds-left = ещё { $seconds } с
clock-left = ещё { $face }
takeback = Вернуть ход
grant-takeback = Разрешить
news-joined = Приглашение принято
news-begun = Реванш начался
news-moved = Ваш ход
news-draw = Вам предлагают ничью
news-takeback = Вас просят вернуть ход
news-taken-back = Ваш ход возвращён
news-draw-declined = Ничья отклонена
news-takeback-declined = Возврат хода отклонён
news-rematch-declined = Реванш отклонён
news-rematch = Вам предлагают реванш
news-resigned = Соперник сдался, вы победили
news-won = Вы победили
news-lost = Вы проиграли
news-drawn = Ничья
news-called-off = Партия отменена
create-link = Создать ссылку
server = Сервер
no-server = Не задан. Он нужен для игры по сети.
share-link = Отправить ссылку
join = Войти в игру
cancel = Отмена
play-computer = С компьютером
open-in-app = Открыть в приложении
qr-code = QR-код ссылки
call-off = Отменить
accept-draw = Принять ничью
decline-draw = Отклонить
invitation = Сыграем в гомоку: { $link }
title-online = { $role ->
        [watcher] Просмотр
       *[player] По сети
    }{ $state ->
        [ended] {""}
        [connected] {" "}· На связи
        [reconnecting] {" "}· Связь прервана…
       *[connecting] {" "}· Соединение…
    }
lobby-connecting = Связь с сервером
    .about = { $server }
lobby-searching = Поиск соперника
    .about = Партия начнётся, как только кто-то ещё запросит её на { $server }.
lobby-inviting = Ждём друга
    .about = Отправьте ссылку или дайте её отсканировать. Приложение другу не нужно, а вам не нужно ждать здесь.
lobby-link-time = Ссылка действует { $left }.
lobby-pace = Лимит — { $pace }, иначе поражение по времени.
lobby-clock = У каждого { $minutes } мин, часы пойдут, когда вы оба будете здесь.
lobby-host = Приглашает { $name }.
lobby-rematch-off = Реванш отменён
    .about = Счёт остаётся { $score }.
lobby-invited = Вас зовут сыграть
    .about = Это гомоку: побеждают пять камней в ряд. Партия идёт на { $server }, и { $starter ->
        [you] начинаете вы
       *[host] начинает соперник
    }.
lobby-renju = Это рэндзю: у чёрных есть запрещённые пункты, они отмечены на доске.
lobby-called-off = Партия отменена
    .about = Она не началась и никому не засчитана.
lobby-expired = Срок ссылки истёк
    .about = Никто не успел присоединиться.
lobby-not-started = Партия не началась
    .about = Первый ход не был сделан вовремя, результата нет.
lobby-cancelled = Игрок отменил партию
    .about = Результата нет.
new-link = Новая ссылка
lobby-gone = Такой партии нет
    .about = На { $server } нет этой партии. Её срок истёк, или ссылка неверна.
lobby-lonely = Пока никто не пришёл. Можно сыграть с компьютером.
lobby-loopback = Ссылка работает только на этом устройстве: сервер запущен по его локальному адресу.
online-waiting = Ждём соперника
online-connecting = Связь с сервером…
online-not-sent = Ещё не отправлено
online-countdown = Без хода партия будет отменена: { $left }.
online-move-time = На этот ход { $left }.
online-paused = Часы пойдут, когда вы оба будете здесь. На этот ход { $left }.
online-takeback-offer = { $by ->
        [you] Вы попросили вернуть свой ход.
       *[opponent] Соперник просит вернуть свой ход.
    }
online-takeback-declined = Соперник не разрешил вернуть ход.
online-takeback-lapsed = Соперник сделал ход, и просьба вернуть ход отпала.
online-rematch-lapsed = { $by ->
        [you] Пока вас не было, предложение реванша истекло.
       *[opponent] Соперник ушёл.
    }
online-unsent = Ваш ход ещё не доставлен.
online-outage-is-free = Если сервер не работает, часы стоят.
online-giving-up = Вы вышли из партии. Сервер ещё не подтвердил.
online-draw-declined = Соперник отклонил ничью.
online-draw-lapsed = Соперник сделал ход, и предложение ничьей отпало.
online-rematch-declined = Соперник отказался от реванша.
online-refused = Позиция уже изменилась, и сервер это отклонил.
online-move-due = Сделайте ход за { $minutes } мин, иначе проиграете по времени.
online-draw-offer = { $by ->
        [you] Вы предложили ничью.
       *[opponent] Соперник предлагает ничью.
    }
online-rematch-offer = { $by ->
        [you] Вы предложили реванш.
       *[opponent] Соперник предлагает реванш.
    }
trouble-unreachable = Нет связи с { $server } ({ $cause }). Пробуем снова.
trouble-busy = { $server } занят или получил слишком много запросов из вашей сети. Пробуем снова.
trouble-strange = { $server } отвечает не как сервер гомоку (HTTP { $status }). Пробуем снова.
address-garbled = Это не адрес сервера. Введите, например, games.example.org или 192.168.1.5:8080.
address-not-local = Адрес с http:// допустим только в локальной сети. Другим серверам нужен https://.
address-not-invitation = Это не полная ссылка на партию. Скопируйте её целиком и повторите.
ask-server = Сервер
    .about = Сервер для быстрой игры и ваших приглашений. Оставьте поле пустым, чтобы взять встроенный, если он есть.
    .field = Адрес
    .yes = Сохранить
    .no = Отмена
ask-first-server = Сервер не задан
    .about = У Gomoku нет общего сервера. Вставьте приглашение друга или запустите на компьютере gomoku-server из архива Gomoku и введите адрес, который он покажет.
    .field = Ссылка или адрес
    .yes = Готово
    .no = Отмена
ask-cancel-link = Отменить ссылку?
    .about = Она перестанет работать, даже если уже отправлена. Чтобы её оставить, просто вернитесь назад.
    .yes = Отменить
    .no = Оставить
ask-invitation = Войти по ссылке
    .about = Вставьте ссылку, которую прислал друг.
    .field = Ссылка
    .yes = Открыть
    .no = Отмена
ask-call-off = Отменить эту партию?
    .about = { $kind ->
        [rematch] Она не будет засчитана. Счёт сохранится.
       *[first] Она не будет засчитана, а ссылка перестанет работать.
    }
    .yes = Отменить
    .no = Играть дальше
alert-invitation = Ссылка не открывается
    .about = { $cause }

## Hints and threats

hint = Совет
threats = Угрозы
hint-coming = Поиск лучшего хода…
hint-play = Сыграйте { $point }.
hint-take = { colour } стоят лучше: выберите их.
hint-evens = Так игра ровнее всего, какой бы цвет ни выбрали.
hint-lays-out = После него можно построить равную позицию.
hint-wins = Форсированный выигрыш за { moves }.
hint-attacks = Ход продолжает выигрывающую атаку.
hint-loses = У соперника есть форсированный выигрыш, но этот ход упорнее всех.
used-hints = Были подсказки.
used-undo = Были возвраты ходов.
used-both = Были подсказки и возвраты ходов.
used-position = Партия с заданной позиции.
ghost-six = { $point } · длинный ряд
would-make-six = Получится длинный ряд, а он не побеждает.

why-five = Строит пятёрку.
why-open-four = Строит открытую четвёрку, которую не закрыть с обоих концов.
why-double-four = Ставит вилку 4×4.
why-four-three = Ставит вилку 4×3.
why-three-three = Ставит вилку 3×3.
why-four = Строит четвёрку, на которую нужно отвечать.
why-open-three = Строит открытую тройку.
why-blocks-four = Закрывает четвёрку.
why-blocks-three = Закрывает открытую тройку.
why-blocks-and-threatens = Закрывает открытую тройку и создаёт угрозу.
why-crossing = Занимает пункт вилки.
why-stops-fork = Заранее мешает вилке.
why-centre = Начинает с центра, где больше всего места.
why-two-lines = Развивает сразу две линии.
why-builds-and-spoils = Развивает свою линию и портит чужую.
why-builds = Развивает линию, которая может стать угрозой.
why-spoils = Мешает линии соперника.
why-quiet = Тихий ход.

## Renju

foul-double-three = вилка 3×3
foul-double-four = вилка 4×4
foul-overline = длинный ряд
refused-forbidden = Ход { $point } чёрным запрещён: { $foul }.
ghost-forbidden = { $point } · фол
note-forbidden = запрещено чёрным: { $foul }
told-forbidden = Запрещено чёрным: { $points }.
block-forbidden = Чёрные не могут закрыть четвёрку: { $point } — фол ({ $foul }).
fork-is-allowed = { $point } — не фол. Тройка { $from }–{ $to } ложная: { $cause }.
fork-was-allowed = { $point } — не фол. Тройка { $from }–{ $to } была ложной: { $cause }.
three-lacks-room = нет места для открытой четвёрки
three-needs-foul = на { $point } будет { $foul }
three-needs-five = на { $point } сразу будет пятёрка
why-traps = Ставит четвёрку, которую чёрным запрещено закрыть.
why-escapes = Не даёт белым вынудить фол.
why-foul = Это фол ({ $foul }), и белые побеждают.
review-foul = { review-move } · Фол
reason-foul = Чёрные сделали фол на { $point }: { $foul }.
reason-no-point = Все свободные пункты запрещены чёрным.
note-renju-size = Указано рэндзю, но в него играют только на 15×15, поэтому принято «ровно пять».
note-passes = Пасы в конце пропущены.
record-renju-size = В рэндзю играют только на доске 15×15.
set-renju-attack = Победа чёрными
set-renju-trap = Победа фолом
set-renju-escape = Уход от фола
lobby-too-new = Для этой партии нужна новая версия
    .about = Обновите приложение или откройте ссылку в браузере.

## Review

review = Разбор
review-running = Анализ… { $percent }%
review-stopped = Пауза на { $percent }%
review-faultless = Ошибок не найдено
review-by = { $mover }: { $move }
review-complete = Ошибки: { $name-one } { $one } · { $name-two } { $two }
stop = Стоп
resume = Дальше
next-fault = К ошибке
show-better = Как лучше
leave-line = К партии
play-from-here = Играть отсюда
previous-move = Предыдущий ход
next-move = Следующий ход
chart = У кого был перевес
chart-value = Ход { $number } из { $all }
review-start = Начало партии
review-move = { $number }. { $point }
verdict = { $verdict ->
        [missed-win] Упущен выигрыш
        [losing] Решающая ошибка
       *[mistake] Ошибка
    }
review-fault = { review-move } · { verdict }
moves = { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
    }
review-could-win = Ход { $point } форсированно выигрывал за { moves }. { $reason }
review-sooner = Ход { $point } выигрывал за { moves }.
review-better = Лучше было { $point }. { $reason }
standing-wins = { colour } форсированно выигрывают за { moves }.
standing-loses = { other-colour } теперь могут форсированно выиграть за { moves }.
standing-ahead = { colour } стоят лучше.
standing-behind = { other-colour } стоят лучше.
standing-even = Позиция примерно равна.
line-better = Лучше: { $point }
line-forced = { colour } выигрывают, как показано номерами.
line-likely = Номерами показано возможное продолжение.
all-moves = Все ходы
show-move = Показать ход
full-depth = Разбор на всю глубину
    .about = Называет любой форсированный выигрыш, даже длинный.
turning-asks = { $what ->
        [four] Четвёрку надо было закрыть
        [three] { $lines ->
            [1] Эта тройка была открыта
           *[other] Эти тройки были открыты
        }
        [fork] Грозила вилка
        [trap] Белые могли вынудить фол
        [foul] Этот ход был запрещён
        [attack] Назревала атака
        [win] Здесь был выигрыш
       *[better] Был ход лучше
    }
    .about = { $who ->
        [you] Вы сыграли
       *[player] { colour } сыграли
    } { $played } на { $number }-м ходу. { $what ->
        [win] Найдите выигрывающий ход.
        [foul] Найдите разрешённый ход.
        [better] Найдите ход сильнее.
       *[other] Найдите защиту.
    }
turning-wrong = Не { $point }
    .about = { $what ->
        [win] Так выигрыш упущен. Попробуйте другой ход.
        [better] Есть ход сильнее. Попробуйте ещё.
       *[other] { other-colour } всё равно выигрывают. Попробуйте другой ход.
    }
turning-put-off = { $point } лишь оттягивает
    .about = Четвёрку закроют, а угроза останется. Попробуйте другой ход.
turning-found = Да, { $point }!
    .about = { $reason }
turning-shown = Нужно было { $point }
    .about = { $reason }

## The analysis board

analysis = Доска для анализа
    .about = Проверьте любую идею вместе с движком.
analysis-title = Анализ
analyse = Анализировать позицию
    .about = Попробуйте другие ходы на доске для анализа.
analysis-first-step = Ходите за обе стороны. Вернитесь и сыграйте иначе, чтобы создать вариант.
to-move = Ход { $colour ->
        [black] чёрных
       *[white] белых
    }
engine = Движок
engine-thinking = Глубина { $depth } · Думает до { $seconds } с
engine-resting = Глубина { $depth } · Пауза. Нажмите «Движок»
engine-stopped = Глубина { $depth } · Остановлен
engine-final = Глубина { $depth } · Решено
engine-off = Движок выключен
engine-shut = Движок здесь выключен, пока идёт ваша партия по сети с этой позицией.
engine-game-over = Партия окончена
engine-best = Лучший ход: { $point }, { $value }.
line-chance = { $chance }%
line-wins = Победа в { $moves }
line-loses = Проигрыш в { $moves }
line-is-better = Лучше
line-is-best = Лучшая игра
line-instead = Вместо: { $value }
line-spoken = { $point }, { $value }{ $stones ->
        [0] {""}
       *[other] , затем { $points }
    }
line-shown = После { $point }: { $number } из { $all }
    .about = Это вариант движка. Пролистайте его или играйте дальше.
close-line = Закрыть
keep-line = Сохранить ходы
map = Защиты
map-balance = Баланс
map-wins = ◆ Доказан выигрыш: { $points }.
map-unproved = ○ Не доказано: { $points }.
map-loses = × Доказан проигрыш: { $points }.
map-count = { $number } { $number ->
        [one] пункт
        [few] пункта
       *[many] пунктов
    }
balance-some = Отмеченные пункты уравнивают позицию для Свап2. Число — шансы чёрных.
balance-none = Не найдено пункта, который уравнивает позицию для Свап2.
balance-looking = Идёт поиск пунктов, уравнивающих позицию для Свап2. На проверку каждого нужно несколько секунд.
balance-paused = Нажмите «Движок»
swap-advice = В Свап2 берите { $colour ->
        [black] чёрные
       *[white] белые
    }: { $chance }% против { $rest }%.
book = Партии
book-title = Из вашего архива
book-games = Список
book-summary = { $games ->
        [0] В ваших партиях { board-size } этой позиции не было.
       *[other] Партий с этой позицией, с учётом симметрий: { $games }. Очки — у того, чей ход.
    }
book-value = Партий: { $games } · Очки: { $score }
book-short = { $games } · { $score }
book-no-score = –
heading-next-moves = Продолжения
tree-start = Начало
tree-pass = { $number }. Пас
tree-set-up = Расстановка
tree-note = Заметка
first-move = В начало
last-move = В конец
previous-variation = Предыдущий вариант
next-variation = Следующий вариант
told-variations = Продолжения: { $points }.
note-variation = вариант
note-main-line = главный вариант
note-comment = с комментарием
quoted-comment = Комментарий: { $words }
note-unproved = не доказано
prune = Удалить
ask-prune = Удалить этот ход?
    .about = { $moves ->
            [0] Исчезнут и заметки к нему.
           *[other] Исчезнут и все ходы после него: { $moves }.
        }
    .yes = Удалить
    .no = Оставить
set-up = Позиция
set-up-title = Расстановка
set-up-counts = Чёрных { $black } · Белых { $white }
set-up-step = Коснитесь пункта, чтобы поставить камень, или камня, чтобы снять его.
set-up-out-of-turn = При игре по очереди столько камней не бывает, но анализировать можно.
set-up-five = { colour } уже построили ряд от { $from } до { $to }.
set-up-two-fives = Выигрышный ряд есть у обоих цветов, а так не бывает.
set-up-full = Доска заполнена, ходить некуда.
black-stones = Чёрные
white-stones = Белые
change-turn = Очередь
clear-board = Очистить
finish-set-up = Готово
play-here = Играть
play-here-title = Играть отсюда
heading-your-colour = Ваш цвет
board-menu = Ещё
heading-lines = Варианты движка
heading-moves = Ходы
heading-board = Эта доска
comment = Комментарий к ходу
ask-comment = Комментарий
    .about = Комментарий в начале служит названием доски в архиве.
    .field = Текст
    .yes = Сохранить
    .no = Отмена
text-too-long = Превышен предел числа знаков: { $limit }.
promote = Сделать главным вариантом
new-board = Новая доска
    .about = Всё изменённое остаётся в архиве.
open-board = Открыть
share-board = Поделиться как SGF
    .about = Со всеми вариантами и комментариями.
delete-board = Удалить эту доску
ask-delete-board = Удалить эту доску?
    .about = Ходы и комментарии нельзя будет вернуть.
    .yes = Удалить
    .no = Оставить
alert-board-unreadable = Эта доска не открывается
ask-delete-unreadable-board = { alert-board-unreadable }
    .yes = Удалить
    .no = Оставить
ask-assisted = Анализировать во время партии?
    .about = Незаконченная партия будет помечена как сыгранная с помощью, как после совета, и не повлияет на рейтинг.
    .yes = Анализ
    .no = Не сейчас
ask-hint = Взять совет?
    .about = Тогда эта партия не повлияет на рейтинг.
    .yes = Показать
    .no = Не сейчас
ask-undo = Вернуть ход?
    .about = Тогда эта партия не повлияет на рейтинг.
    .yes = Вернуть
    .no = Не сейчас
ask-threats = Показать угрозы?
    .about = Это считается подсказкой, поэтому партии с ними не влияют на рейтинг.
    .yes = Показать
    .no = Не сейчас
threats-unrate = С угрозами партия не повлияет на рейтинг.
heading-boards = Доски для анализа
heading-newest-first = Сначала новые
all-boards = Все ({ $number })
board-opening = Открывается…
newer-boards = Более новые
older-boards = Более старые
board-about = { $date } · { board-size } · { moves }

## Puzzles

puzzles = Задачи
heading-your-puzzles = Для вас
rated-puzzle = Задача
puzzle-rating = Рейтинг в задачах { $rating }
puzzle-rating-changed = { puzzle-rating } ({ $change })
puzzle-again = Повтор · Без рейтинга
daily-puzzle = Задача дня
streak = { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[many] { $days } дней подряд
    }
daily-waits = { $days ->
        [0] Каждый день
       *[other] { streak }
    }
daily-solved = Решено · { streak }
daily-place = { $days ->
        [0] { $date }
       *[other] { $date } · { streak }
    }
heading-shipped-puzzles = Сборники
set-own = Из ваших партий
set-win-in = Выигрыш за { moves }
set-defence = Найдите защиту
done = Готово
puzzles-solved = { $all ->
        [0] Разберите партию, и они появятся здесь.
       *[other] Решено { $done } из { $all }
    }
puzzle-place = { $number } из { $all }{ $grade ->
        [1] {" "}· Лёгкая
        [2] {" "}· Средняя
        [3] {" "}· Сложная
       *[0] {""}
    }{ $solved ->
        [1] {" "}· Решена
       *[0] {""}
    }
previous-puzzle = Предыдущая задача
next-puzzle = Следующая задача
onward-puzzle = Дальше
reveal = Показать ответ
retry = Ещё раз
puzzle-win = { colour } выигрывают за { moves }
    .about = Доведите до пятёрки. { step-first-stone }
puzzle-defend = Спасите { $colour ->
        [black] чёрных
       *[white] белых
    }
    .about = Все ходы, кроме одного, форсированно проигрывают.
puzzle-find-win = { colour } начинают и выигрывают
    .about = Доведите до пятёрки. { step-first-stone }
puzzle-hold = { colour } должны спастись
    .about = { other-colour } грозят выиграть. Найдите защиту.
puzzle-defend-on = Продолжайте
    .about = { other-colour } закрыли четвёрку на { $point }. Теперь защититесь.
puzzle-hint = Какой ход это делает?
    .about = { $reason }
puzzle-copied = Именно так
    .about = Вы видели ответ, поэтому на этот раз не засчитано.
ask-reveal = Показать ответ?
    .about = Тогда задача дня не войдёт в серию.
    .yes = Показать
    .no = Решать дальше
puzzle-theme-four-three = Тема: вилка 4×3.
puzzle-theme-three-three = Тема: вилка 3×3.
puzzle-theme-double-four = Тема: вилка 4×4.
puzzle-theme-fours = Тема: серия четвёрок.
puzzle-theme-quiet = Тема: тихий ход.
puzzle-theme-stop-fork = Тема: защита от вилки.
puzzle-theme-counter-four = Тема: четвёрка против тройки.
puzzle-theme-six = Тема: длинный ряд не выигрывает.
puzzle-go-on = Верно. Продолжайте
    .about = { $moves ->
        [0] { other-colour } ответили { $point }.
       *[other] { other-colour } ответили { $point }. Вы можете выиграть за { moves }.
    }
puzzle-waiting = Думаю…
puzzle-loses = Это проигрывает
    .about = { other-colour } играют { $point }. { $reason } Дальше — по номерам.
puzzle-lets-go = Не этот ход
    .about = { other-colour } отвечают { $point }, и выигрыша после этого не видно.
puzzle-answer = Ответ: { $point }
    .about = { $stones ->
        [1] { $reason }
       *[other] { $reason } Дальше — по номерам.
    }
puzzle-won = Решено
    .about = Пятёрка построена.
puzzle-defended = Решено
    .about = { $reason }

## The library

library = Архив
games-kept = { $games ->
        [0] Здесь хранятся сыгранные партии.
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    }
no-games = Партий пока нет
heading-results = Против компьютера
results = Побед: { $won } · поражений: { $lost } · ничьих: { $drawn }
heading-games = Партии
newer-games = Более новые
older-games = Более старые
library-reading = Чтение архива…
library-deleting = Удаление…
library-unreachable = Архив не читается
    .about = В нём ничего не изменено ({ $cause }).
library-moving = Обновление архива…
    .about = Это нужно один раз. Партии появляются по ходу.
library-unmoved = Часть партий ещё не показана
    .about = Не удалось обновить архив ({ $cause }). Партии целы, попытка повторится.
alert-library-damaged = Архив повреждён
    .about = Его файл отложен, но не удалён, и начат новый архив. Восстановите копию, чтобы вернуть партии.
alert-undeleted = Не удалось удалить
    .about = То, что не удалено, осталось в архиве ({ $cause }).
heading-found = Все найденные
export-games = Отправить одним файлом SGF ({ $games })
delete-games = Удалить их ({ $games })
ask-delete-games = Удалить партии ({ $games })?
    .about = Они исчезнут из архива и из ваших результатов. Отменить это нельзя.
    .yes = Удалить
    .no = Оставить
filter = Найти партии
    .about = По сопернику, результату, правилам или имени.
filter-any = Любые
against-online = По сети
heading-opponent = Соперник
heading-result = Результат
imported = Импорт
ended-won = Победы
    .about = Ваши, а в импортированных партиях — названного игрока.
ended-lost = Поражения
    .about = Ваши, а в импортированных партиях — названного игрока.
ended-drawn = Ничьи
ended-black = Выиграли чёрные
ended-white = Выиграли белые
filter-name = Имя
ask-name = Поиск по имени
    .about = Часть имени игрока, названия уровня или турнира.
    .field = Имя
    .yes = Найти
    .no = Отмена
games-found = { $games } из { $all }
show-games = Показать партии
clear-filter = Сбросить фильтр
kept-vs-computer = { $result ->
        [won] Победа · { $level }
        [lost] Поражение · { $level }
       *[drawn] Ничья · { $level }
    }
kept-from-position = { $result ->
        [won] Тренировка с позиции: победа · { $level }
        [lost] Тренировка с позиции: поражение · { $level }
       *[drawn] Тренировка с позиции: ничья · { $level }
    }
kept-online = { $result ->
        [won] Победа по сети
        [lost] Поражение по сети
        [drawn] Ничья по сети
       *[unfinished] Неоконченная партия по сети
    }
kept-won = { $one } — { $two }, 1:0
kept-drawn = { $one } — { $two }, ничья
kept-unfinished = { $one } — { $two }
stone-count = { $stones } { $stones ->
        [one] камень
        [few] камня
       *[many] камней
    }
kept-about = { $date } · { $setup } · { stone-count }
kept-unreadable = Эта партия не открывается
kept-cause = Файл не изменён: { $cause }.
this-game = Эта партия
share = Отправить или удалить
heading-share = Отправить как
share-moves = Запись ходов
    .about = Чтобы вставить в сообщение.
share-sgf = Файл SGF
    .about = С правилами, дебютом и результатом.
share-psq = Файл Piskvork
    .about = Файл .psq, только камни.
ask-share-without-result = Поделиться без результата?
    .about = { note-result-lost }
    .yes = Поделиться
    .no = Отмена
share-picture = Картинка
    .about = Доска, как в разборе, с номерами ходов.
delete = Удалить партию

## Records

heading-import = Импорт
paste = Вставить партию
    .about = Ходы, SGF или ссылка Gomoku Calculator.
pick-file = Открыть файлы
    .about = Текст, SGF, PSQ, LIB, POS, RIF, SAV или ZIP, с одной партией или многими.
import = Импорт
import-open = Добавить и разобрать
import-summary = { $setup } · { stone-count }.
lines-less = Уменьшить доску
lines-more = Увеличить доску
note-several-games = В файле несколько партий, прочитана первая.
note-variations = В партии есть варианты, прочитана главная линия.
note-size-assumed = Размер доски не указан, взят { board-size }.
note-size-stated = В записи указан свой размер доски, { board-size }, он и взят.
note-freestyle-assumed = Запись кончается длинным рядом, поэтому выбран фристайл.
note-variations-kept = Варианты сохранятся для доски для анализа.
note-rule = Указаны правила «{ $word }», которых в Гомоку нет.
note-remarks = Ходы в скобках и примечаниях пропущены.
note-result = «{ $word }» не засчитано как результат.
note-result-lost = В .psq есть только камни, поэтому партия откроется с другим результатом или без него. SGF его сохранит.
note-resignation-assumed = Победитель указан, а пятёрки нет, поэтому считается, что соперник сдался.
note-forfeit = Последний ход сделан на занятый пункт { $point }: это техническое поражение.
note-stones = Свойство «{ $word }» может содержать камень; он не поставлен.
note-cut-short = Файл обрывается раньше некоторых вариантов.
record-too-many-games = Превышен предел числа партий за раз: { $limit }.
record-broken-xml = XML повреждён в строке { $line }.
record-stones = Свойство «{ $word }» содержит камни в записи, которую Гомоку не читает.
record-doubtful = Среди этих слов это может быть не ход. Уберите его или впишите к ходам.
record-misnumbered = Это не ход и не номер этого хода. Возможно, ход пропущен или стоит не по порядку.
record-damaged = В этой строке должны быть координаты хода.
import-open-board = Добавить и открыть
import-known = Это уже есть в архиве
import-tree = { board-size } · Ходов: { $moves }. Здесь есть варианты, расстановка или пасы, поэтому откроется доска для анализа.
import-reading = Чтение…
import-ready = Можно добавлять
import-adding = Добавление…
import-rest = Файл длинный, остальное будет прочитано при добавлении. Пока:
import-stopped = Остановлено. Добавлено: { $new }
    .about = Откройте тот же файл снова, чтобы добавить остальное.
import-failed = Не удалось добавить. Добавлено: { $new }
    .about = Архив больше не принимает ({ $cause }). Откройте тот же файл снова, чтобы добавить остальное.
alert-import-busy = Идёт другой импорт
    .about = Дождитесь конца или остановите его в архиве, затем откройте это снова.
alert-import-cut-short = Импорт был прерван
    .about = Добавленное сохранено в архиве. Откройте тот же файл снова, чтобы добавить остальное.
import-found = Партий: { $games } · Досок: { $boards } · Отклонено: { $refused }
import-added = Добавлено: { $new }
    .about = Уже были: { $known } · Отклонено: { $refused }
add-all = Добавить все
    .about = Те, что уже есть в архиве, будут пропущены.
open-library = Перейти в архив
heading-assumed = Что принято или пропущено
heading-refused = Отклонено
import-file = «{ $name }»
import-game = Партия { $number }
import-refusal = { $number }. { $place }
import-more = И ещё { $number }
backup = Резервная копия
    .about = Перенесите всё на другое устройство.
heading-backup = Один файл
back-up = Создать копию
    .about = Архив, доски, текущие партии, рейтинги, успехи и настройки. Не передавайте её другим: с ней можно ходить в ваших онлайн-партиях.
restore = Восстановить
    .about = Открыть копию и объединить её с тем, что есть.
merge-backup = Объединить с копией
    .about = Партии и успехи сохранятся. Настройки заменятся, а из рейтингов останется тот, где больше результатов.
backup-written = Копия создана
    .about = { backup-counts }
backup-counts = Партий: { $games } · Досок: { $boards }{ $unread ->
        [0] {""}
       *[other] {" "}· Не прочитано и пропущено: { $unread }
    }
backup-unusable = Копия не читается: { $cause }.
export-writing = Запись файла…
    .about = Не уходите с этой страницы, пока он не готов.
export-written = Файл записан
    .about = { backup-counts }
share-again = Отправить ещё раз
alert-unexported = Не удалось записать файл
    .about = В архиве ничего не изменилось ({ $cause }).
record-broken-archive = Сжатый файл повреждён или обрезан.
record-unpacks-too-large = В распакованном виде превышает предел в { $limit } МБ.
record-too-large = Превышен предел в { $limit } МБ.
record-unknown = Это не запись партии в известном программе формате.
record-archive = Это сжатый файл. Распакуйте его и откройте файлы внутри.
record-picture = Это картинка, а ходы с картинки прочитать нельзя.
record-link = В ссылке нет ходов. Откройте её и скопируйте или сохраните партию оттуда.
record-go = Это партия в го.
record-other-game = Это запись другой игры: { $word }.
record-openings = Эти строки могут быть одной партией или разными. Запишите партию в одну строку или поставьте перед каждой «Партия 1», «Партия 2» и так далее.
record-several-lists = Ходы записаны отдельными списками, например по одному на сторону. Запишите их вместе, в порядке игры.
record-too-many-properties = В ней намного больше свойств или атрибутов, чем нужно записи партии.
record-no-moves = В записи нет ходов.
record-unreachable = Не удалось прочитать ({ $cause }).
record-size = Размер доски «{ $size }» — не квадрат со стороной от { $least } до { $most } линий.
record-no-centre = Для про и лонг-про нужна доска с центром, то есть нечётного размера.
record-too-deep = В строке { $line } вложенность вариантов больше { $limit }.
record-too-many-moves = Превышен предел числа ходов: { $limit }.
record-line-too-long = В варианте или на одной развилке превышен предел числа ходов: { $limit }.
record-set-up = Здесь расстановка вместо ходов, так что партии нет.
record-unexpected = В строке { $line } стоит «{ $word }» там, где SGF этого не допускает.
record-cut-short = Файл обрывается посреди партии.
record-pass = Это пас, а пасов в Гомоку нет.
record-out-of-turn = Сейчас ход { $colour ->
        [black] чёрных
       *[white] белых
    }.
record-off-board = Он вне доски { board-size }.
not-a-move = «{ $word }» — не ход. Укажите пункт, например g7, либо black, white или add.
bad-move = Ход { $number } ({ $word }): { $cause }

## The board, for a screen reader

board = Доска, { $lines } на { $lines }
point-empty = { $point }, пусто
point-barred = { $point }, сейчас нельзя
point-pending = { $point }, выбрано, коснитесь ещё раз для хода
point-stone = { $point }, { $colour ->
        [black] чёрный
       *[white] белый
    }
point-last = { point-stone }, последний ход
point-with-note = { $label }, { $note }
note-number = ход { $number }
note-four = в четвёрке
note-three = в открытой тройке
note-marked = на отмеченной линии
note-double = вилка для { $colour ->
        [black] чёрных
       *[white] белых
    }
note-suggested = совет
note-fault = ошибочный ход
note-six = будет длинный ряд
type-move = Ввести ход
say-last-move = Назвать последний ход
say-threats = Назвать угрозы
say-stones = Перечислить камни
two-items = { $first }, { $second }
told-empty = Доска пуста.
told-move = Ход { $number }: { $point }, { colour }.
told-stones = { colour }, { stone-count }: { $points }.
told-four = { colour }, четвёрка: { $points }.
told-three = { colour }, открытая тройка: { $points }.
told-doubles = { colour } могут поставить вилку: { $points }.
told-marked = Отмеченная линия, { colour }: { $points }.
told-numbered = Камни по порядку: { $points }.
time-low = Осталось меньше { $seconds } с.
told-no-threats = Четвёрок и открытых троек нет.
ask-move = Ввести ход
    .about = Вертикали идут слева от a до { $column }, горизонтали — снизу от 1 до { $lines }.
    .field = Пункт
    .yes = Поставить
    .no = Отмена
not-a-point = Это не пункт доски. Введите латинскую букву и число, например g7.

## Why an action was refused

refused-game-over = Партия окончена.
refused-off-board = Пункт { $point } вне доски { $lines }×{ $lines }.
refused-taken = Пункт { $point } занят.
refused-not-centre = Первый камень нужно поставить в центр, на { $point }.
refused-inside = Третий камень нужно поставить вне квадрата от { $from } до { $to }.
refused-must-choose = Сначала выберите цвет.
refused-nothing-to-choose = Сейчас цвет не выбирают.
refused-cannot-add = Сейчас нельзя добавить два камня. Выберите цвет.
refused-not-your-turn = Дождитесь хода компьютера.
refused-opponents-turn = Дождитесь хода соперника.
refused-watching = Оба места заняты, вы зритель.
refused-nothing-to-undo = Возвращать нечего.
refused-resigned = Сдачу отменить нельзя.
refused-only-to-look-at = Сейчас здесь нельзя ставить камни.
refused-unavailable = Сейчас это недоступно.
computer-failed = Компьютер не смог сделать ход. Коснитесь доски, чтобы он попробовал снова.

## Questions and alerts

ask-replace = Начать новую партию?
    .about = { $mode ->
        [vs-computer] Неоконченная партия с компьютером пропадёт.
       *[same-screen] Неоконченная партия вдвоём пропадёт.
    }
    .yes = Новая игра
    .no = Оставить
ask-retry = Играть с этого места?
    .about = Неоконченная партия с компьютером пропадёт.
    .yes = Играть отсюда
    .no = Оставить
ask-replace-score = Начать новую партию?
    .about = Счёт снова станет 0 – 0. Реванш его сохранил бы.
    .yes = Новая игра
    .no = Оставить счёт
score-at-stake = Счёт { score } тоже пропадёт.
ask-resign = { $who ->
        [you] Сдаться?
       *[other] { name }, сдаётесь?
    }
    .about = Это поражение, и отменить его нельзя.
    .yes = Сдаться
    .no = Играть дальше
ask-draw = { name } предлагает ничью
    .about = { $rival }, вы согласны?
    .yes = Принять
    .no = Играть дальше
ask-accept-draw = Принять ничью?
    .about = Партия закончится.
    .yes = Принять
    .no = Играть дальше
ask-delete = Удалить партию?
    .about = Она исчезнет из архива и из ваших результатов. Отменить это нельзя.
    .yes = Удалить
    .no = Оставить
ask-delete-unreadable = Удалить партию?
    .about = Она не открывается, поэтому неизвестно, что это за партия. Отменить это нельзя.
    .yes = Удалить
    .no = Оставить
alert-unshared = Не удалось отправить
    .about = Передать данные не получилось ({ $cause }).
alert-copied = Скопировано
    .about = Текст в буфере обмена, его можно вставить в сообщение.
alert-record = Партия не открывается
    .about = { $cause }
saved = { $slot ->
        [vs-computer] партию с компьютером
        [same-screen] партию вдвоём
        [online] партию по сети
        [library] список партий
        [analysis] доски для анализа
        [progress] успехи в задачах и уроках
        [rating] рейтинг
        [training] рейтинг в задачах и серию
       *[settings] настройки
    }
alert-damaged = Файл повреждён
    .about = Не удалось открыть { saved } ({ $cause }). Файл отложен, а не удалён.
alert-newer = Нужна новая версия
    .about = Более новая версия Гомоку сохранила { saved }. Файл отложен, а не удалён.
alert-locked = Файл недоступен
    .about = Не удалось открыть { saved } ({ $cause }). Файл не изменён и не будет перезаписан до перезапуска Гомоку.
alert-unsaved = Не удалось сохранить
    .about = Не удалось сохранить { saved } ({ $cause }). Можно играть дальше: попытка повторяется после каждого хода.
alert-fault = Что-то пошло не так
    .about = Действие не выполнено. Ваши партии остались как были.
damage-newer = нужна более новая версия
damage-too-large = файл слишком велик
damage-garbled = файл оборван или испорчен
damage-cut-short = файл обрезан, и его конца нет
damage-too-many-seats = нет места для всех онлайн-партий
cause-damaged = файл повреждён
damage-value = значение «{ $value }» здесь недопустимо
damage-move = ход { $number } нарушает правила
cause-no-connection = нет соединения
cause-timed-out = нет ответа
cause-no-space = нет места
cause-not-allowed = нет доступа
cause-not-found = не найдено
cause-system-fault = сбой системы
cause-too-large = файл слишком велик

## For a browser to say while the core is not running. Each is one plain line.

web-elsewhere = Игра открыта в другой вкладке. Коснитесь, чтобы продолжить здесь.
web-failure = Не удалось запустить Гомоку. Проверьте соединение и обновите страницу.
