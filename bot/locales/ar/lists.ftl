## /games and /history.

games-none = ليست لديك مباريات جارية. الأمر `/play` يبدأ مباراة.
games-heading = مبارياتك
games-your-turn = **دورك**، انتهاء المهلة: { $when }
games-your-turn-stopped = **دورك**، والساعة متوقفة
games-their-turn = دور خصمك، انتهاء المهلة: { $when }
games-computers-turn = دور خصمك
games-against = { $variant } ضد { $opponent }
games-stranded = قناة المباراة { $game } مغلقة
games-moved = نُقلت المباراة { $game } إلى هناك بطلب من خصمك
games-challenged = **وصلك تحدٍّ من { $name }** في { $variant }
games-challenging = تحدٍّ منك إلى { $opponent } في { $variant }
games-challenging-anyone = تحدٍّ مفتوح منك في { $variant }

history-heading = **مبارياتك المنتهية**، الصفحة { $page }
history-won = **فوز** على { $opponent }
history-drew = **تعادل** مع { $opponent }
history-lost = **خسارة** أمام { $opponent }
history-aborted = **ملغاة** مع { $opponent }
history-tip = يمكنك استخدام رقم المباراة مع الأمر `/replay` أو `/review` أو `/export`.
export-as-text = لا أستطيع إرفاق ملفات هنا، فهذا هو السجل نصًّا.
replay-dropped = حذفتُ { $count ->
    [zero] { $count } لقطة
    [one] لقطة واحدة
    [two] لقطتين
    [few] { $count } لقطات
    [many] { $count } لقطة
   *[other] { $count } لقطة
} ليبقى الملف صغيرًا. الأمر `/export` يعطي النقلات كلها.

## /settings.

settings-yours = إعداداتك
setting-language = اللغة `language`: **{ $language }**، لما لا يراه غيرك، وللمباريات التي تبدأ بطلب منك
setting-theme = المظهر `theme`: **{ $theme }**، للمباريات التي تبدأ بطلب منك ولما لا يراه غيرك
setting-confirm-unset = التأكيد `confirm`: **غير محدد**، فتظهر المعاينة في قائمة اختيار النقلة، لا على رقعة الأزرار
setting-confirm = { $on ->
    [yes] التأكيد `confirm`: **مفعّل**، معاينة قبل كل نقلة
   *[no] التأكيد `confirm`: **معطّل**، لا معاينة إلا لنقلة تُخسرك فورًا
}
setting-pings = { $on ->
    [yes] التنبيه `pings`: **مفعّل**، تنبيه حين يأتي دورك
   *[no] التنبيه `pings`: **معطّل**، لا تنبيه للأدوار، ويبقى تنبيه التذكير والنتائج
}
setting-reminders = { $on ->
    [yes] التذكير `reminders`: **مفعّل**، تنبيه واحد قبل انتهاء مهلتك
   *[no] التذكير `reminders`: **معطّل**، لا تنبيه قبل انتهاء مهلتك
}
setting-text-board = { $on ->
    [yes] الرقعة النصية `text-board`: **مفعّلة**، نص بدل الصور فيما لا يراه غيرك
   *[no] الرقعة النصية `text-board`: **معطّلة**، صور فيما لا يراه غيرك
}
settings-server = إعدادات الخادم
setting-server-language = اللغة `language`: **{ $language }**، للرسائل العامة، وللأعضاء الذين لم يختاروا لغة
setting-threads = { $on ->
    [yes] السلاسل `threads`: **مفعّلة**، سلسلة لكل مباراة جديدة
   *[no] السلاسل `threads`: **معطّلة**، تبقى المباريات في قناتها
}
setting-old-boards = { $keep ->
    [yes] الرقع القديمة `old-boards`: **تبقى**
   *[no] الرقع القديمة `old-boards`: **تُحذف**
}
setting-any-channel = تبدأ المباريات في **أي قناة**، والخيار `add-channel` يحصرها في قنوات معيّنة
setting-channels = تبدأ المباريات في { $channels }
export-mine = {"**"}مبارياتك، وكل ما أحفظه عنك.**
export-server = {"**"}مباريات هذا الخادم وتصنيفاته.**
export-part = الجزء { $part }. عدد المباريات فيه: { $games }.
export-complete = لا يوجد المزيد.
export-nothing = لا شيء للتصدير: لا أحفظ مباريات أو بيانات من هذا النوع.
alt-export-games = سجلات عدة مباريات
alt-export-data = البيانات المحفوظة
history-open = فتح مباراة
switch-previews = المعاينة
switch-pings = التنبيهات
switch-reminders = التذكير
switch-text-board = رقعة نصية
