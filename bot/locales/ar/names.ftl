game-name = { $game ->
    [mingmang] مينغ مانغ
    [seega3] السيجة الثلاثية
   *[seega] السيجة
}
side-name = { $side ->
    [white] الأبيض
   *[black] الأسود
}
side-as-player = { $side ->
    [white] الأبيض
   *[black] الأسود
}
computer = الحاسوب (المستوى { $level })
deleted-player = لاعب محذوف

variant-sized = { $game } { $size }
variant-with-options = { $name } ({ $options })
variant-pieces = { $count ->
    [zero] { $count } حجر
    [one] حجر واحد
    [two] حجران
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
}
variant-traditional = تقليدية
variant-row = الصف يفوز
variant-no-row = الصف يخسر
variant-limit = { $limit ->
    [0] بلا حد
   *[other] الحد { $limit }
}

pace-live = ساعة { $clock } بواقع { $minutes } د لكل لاعب، وزيادة { $seconds } ث في كل دور
pace-ten-minutes = 10 دقائق
pace-hour = ساعة واحدة
pace-day = يوم واحد
pace-three-days = 3 أيام
pace-week = 7 أيام

theme-natural = طبيعي
theme-dark = داكن
theme-high-contrast = عالي التباين
language-auto = تلقائية

list-separator = {"، "}
list-and = { $others } و { $last }
list-or = { $others } أو { $last }
versus = { $black } ضد { $white }
title-game = المباراة { $game }

button-abort = إلغاء المباراة
button-accept = قبول
button-back = رجوع
button-cancel = إلغاء
button-cancel-challenge = إلغاء
button-confirm = تأكيد
button-continue-here = المتابعة هنا
button-continue-game = متابعة { $game } هنا
button-count = عدّ الأحجار
button-count-and-lose = العدّ والخسارة
button-decline = رفض
button-draw = تعادل
button-export = تصدير
button-forget-me = محو بياناتي
button-hint = تلميح
button-more = المزيد
button-move = نقلة
button-newer = الأحدث
button-next-lesson = التالي
button-next-page = التالي
button-next-puzzle = التالي
button-older = الأقدم
button-play = لعب
button-previous-page = السابق
button-rematch = مباراة أخرى
button-replay = إعادة العرض
button-resign = استسلام
button-review = مراجعة
button-rules = القواعد
button-show-me = توضيح
button-start = ابدأ
button-stop = توقّف
button-swap = تبديل
button-take-back = سحب النقلة
button-undo = تراجع
unnamed-player = اللاعب
