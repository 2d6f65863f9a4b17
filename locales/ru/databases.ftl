cli-transferred = В { $path } скопировано и проверено строк: { $rows }. Укажите эту базу в BLIGHTWOOD_DB и запустите бота.
check-server = в порядке: база данных { $path } отвечает (схема { $version }; партий: { $matches }; идёт партий: { $running })
    .unprepared = { $version ->
            [0] замечание: база данных { $path } отвечает и пуста, бот запустится без партий
           *[other] замечание: база данных { $path } отвечает и при запуске будет обновлена со схемы { $version }
        }

refusal-bad-database-url = Адрес базы данных не читается. Запишите его как postgresql://user:password@host:5432/name, а знаки @ / ? # и % в пароле закодируйте (@ — это %40).
refusal-postgres-missing = Для PostgreSQL нужно дополнение "postgres". Выполните в клоне: pip install -c constraints.txt '.[postgres]'
refusal-use-pg-dump = Копию PostgreSQL делает её собственная программа, и идущим партиям она не мешает: pg_dump --format=custom --file=FILE "$BLIGHTWOOD_DB"
refusal-target-not-empty = База данных { $path } не пуста и осталась нетронутой. Укажите новый файл или пустую базу.
refusal-copy-differs = Копия таблицы { $table } отличается от оригинала, поэтому ничего не сохранено. Оригинал не изменился; проверьте его командой `blightwood check`.
refusal-transfer-failed = Перенос прерван ({ $cause }). Оригинал не изменился. Проверьте обе базы и попробуйте снова.
refusal-commit-unknown = В этот самый момент я потерял связь с базой данных ({ $cause }) и не знаю, выполнено ли это. Хода вы не потеряете. Загляните чуть позже: позицию покажет `/поле`.

check-processes = в порядке: этот процесс обслуживает { $shards ->
        [all] все шарды
       *[other] шарды { $shards }
    } и { $metrics ->
        [off] не отдаёт метрик
       *[other] отдаёт /health и /metrics по адресу { $metrics }
    }
refusal-bad-shards = В BLIGHTWOOD_SHARDS указано "{ $text }". Нужны шарды этого процесса (счёт с нуля) и общее число шардов: 0-1/4 — первые два из четырёх.
refusal-shards-taken = Этот процесс взял бы шарды { $wanted }, а другой с той же базой уже обслуживает { $running }. Дайте каждому в BLIGHTWOOD_SHARDS свою часть одного и того же числа или остановите другой.
refusal-bad-metrics-address = В BLIGHTWOOD_METRICS указано "{ $text }". Нужен порт, например 9100, или адрес с портом, например 0.0.0.0:9100.
refusal-metrics-port-taken = Не удаётся отдавать метрики по адресу { $text }. Выберите другой порт или адрес в BLIGHTWOOD_METRICS.
