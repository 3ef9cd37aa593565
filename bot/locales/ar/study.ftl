## The analysis board

command-analyse = تصفّح مباراة منتهية أو سجل، مع تجربة النقلات وسؤال الحاسوب
command-review = نقاط التحوّل في مباراة منتهية
option-study-file = سجل مباراة في ملف نصي
option-study-number = رقم المباراة المطلوبة، إذا كان في الملف أكثر من واحدة

study-button-first = البداية
study-button-back = السابق
study-button-next = التالي
study-button-last = النهاية
study-button-best = الأفضل
study-button-follow = متابعة التسلسل
study-button-play = اللعب من هنا
study-button-game = العودة إلى المباراة
study-button-analyse = تحليل

study-file-title = سجل مرفق
study-start = بداية المباراة.
study-turn = الدور { $turn } من { $turns }.
study-trying = تجربة من الدور { $turn }، ونقلاتها: { $turns }.
study-to-move = { $side ->
    [white] الدور على الأبيض.
   *[black] الدور على الأسود.
}
study-try-for = { $side ->
    [white] يمكنك تجربة نقلات للأبيض.
   *[black] يمكنك تجربة نقلات للأسود.
}
study-played-next = النقلة التالية في المباراة: { $turn }. يمكنك تجربة غيرها.
study-played-on = بدأت مباراة **{ $variant }** ودّية، من وضعية على رقعة التحليل.
study-exported-so-far = ينتهي هذا السجل عند الوضعية المعروضة على رقعة التحليل.

study-best = الأفضل هو **{ $turn }**.
study-line = يتوقّع الحاسوب بعد ذلك: { $turns }.
study-line-key = تظهر النقلة الأفضل بحلقة متقطعة، والمتوقعة بعدها منقّطة.
study-level = الطرفان متكافئان تقريبًا.
study-slightly-ahead = { $side ->
    [white] للأبيض أفضلية طفيفة.
   *[black] للأسود أفضلية طفيفة.
}
study-ahead = { $side ->
    [white] الأفضلية للأبيض.
   *[black] الأفضلية للأسود.
}
study-far-ahead = { $side ->
    [white] للأبيض أفضلية كبيرة.
   *[black] للأسود أفضلية كبيرة.
}
study-forced-win = { $side ->
    [white] فوز الأبيض محتوم.
   *[black] فوز الأسود محتوم.
}
study-forced-draw = النتيجة تعادل مع أفضل لعب من الطرفين.

study-over = انتهت المباراة في هذه الوضعية. زر **السابق** يعرض وضعية يمكن اللعب منها.
study-line-too-long = الحد الأقصى للنقلات المجرَّبة المتتالية: { $limit }. للمتابعة يمكنك **تصدير** هذه الوضعية وإرفاقها مع الأمر `/analyse`.
study-gone = لم يعد هذا التحليل محفوظًا لديّ. تُمحى السجلات المرفقة والنقلات المجرَّبة إذا تُركت { $days ->
    [zero] { $days } يوم
    [one] يومًا واحدًا
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
} دون استخدام، والحد الأقصى لسجلات كل شخص: { $files }. الأمر `/analyse` يفتحه من جديد.

## The review

study-point = الدور { $turn }: نقلة { $name } كانت { $played }.
study-point-better = كان الأفضل **{ $better }**.
study-cost-loses = وهي نقلة تحسم المباراة للخصم فورًا.
study-cost-draws = وهي نقلة تُنهي المباراة بالتعادل.
study-cost-misses-win = { $count ->
    [zero] وهي نقلة تضيّع فوزًا فوريًا.
    [one] وهي نقلة تضيّع فوزًا فوريًا.
    [two] وهي نقلة تضيّع فوزًا محتومًا خلال دورين.
    [few] وهي نقلة تضيّع فوزًا محتومًا خلال { $count } أدوار.
    [many] وهي نقلة تضيّع فوزًا محتومًا خلال { $count } دورًا.
   *[other] وهي نقلة تضيّع فوزًا محتومًا خلال { $count } دور.
}
study-cost-allows-win = { $count ->
    [zero] وهذا يتيح للخصم الفوز بالنقلة { $reply }.
    [one] وهذا يتيح للخصم الفوز بالنقلة { $reply }.
    [two] وهذا يتيح للخصم النقلة { $reply } وفوزًا محتومًا خلال دورين.
    [few] وهذا يتيح للخصم النقلة { $reply } وفوزًا محتومًا خلال { $count } أدوار.
    [many] وهذا يتيح للخصم النقلة { $reply } وفوزًا محتومًا خلال { $count } دورًا.
   *[other] وهذا يتيح للخصم النقلة { $reply } وفوزًا محتومًا خلال { $count } دور.
}
study-cost-allows-capture = { $game ->
    [mingmang] { $count ->
        [zero] وهذا يتيح للخصم قلب { $count } حجر بالنقلة { $reply }.
        [one] وهذا يتيح للخصم قلب حجر واحد بالنقلة { $reply }.
        [two] وهذا يتيح للخصم قلب حجرين بالنقلة { $reply }.
        [few] وهذا يتيح للخصم قلب { $count } أحجار بالنقلة { $reply }.
        [many] وهذا يتيح للخصم قلب { $count } حجرًا بالنقلة { $reply }.
       *[other] وهذا يتيح للخصم قلب { $count } حجر بالنقلة { $reply }.
    }
   *[seega] { $count ->
        [zero] وهذا يتيح للخصم أكل { $count } حجر بالنقلة { $reply }.
        [one] وهذا يتيح للخصم أكل حجر واحد بالنقلة { $reply }.
        [two] وهذا يتيح للخصم أكل حجرين بالنقلة { $reply }.
        [few] وهذا يتيح للخصم أكل { $count } أحجار بالنقلة { $reply }.
        [many] وهذا يتيح للخصم أكل { $count } حجرًا بالنقلة { $reply }.
       *[other] وهذا يتيح للخصم أكل { $count } حجر بالنقلة { $reply }.
    }
}
study-cost-misses-capture = { $game ->
    [mingmang] { $count ->
        [zero] وهي نقلة تضيّع فرصة قلب { $count } حجر.
        [one] وهي نقلة تضيّع فرصة قلب حجر واحد.
        [two] وهي نقلة تضيّع فرصة قلب حجرين.
        [few] وهي نقلة تضيّع فرصة قلب { $count } أحجار.
        [many] وهي نقلة تضيّع فرصة قلب { $count } حجرًا.
       *[other] وهي نقلة تضيّع فرصة قلب { $count } حجر.
    }
   *[seega] { $count ->
        [zero] وهي نقلة تضيّع فرصة أكل { $count } حجر.
        [one] وهي نقلة تضيّع فرصة أكل حجر واحد.
        [two] وهي نقلة تضيّع فرصة أكل حجرين.
        [few] وهي نقلة تضيّع فرصة أكل { $count } أحجار.
        [many] وهي نقلة تضيّع فرصة أكل { $count } حجرًا.
       *[other] وهي نقلة تضيّع فرصة أكل { $count } حجر.
    }
}
study-cost-allows-trap = وهذا يتيح للخصم النقلة { $reply }، وهي فخ يكلّف { $count ->
    [zero] { $count } حجر
    [one] حجرًا واحدًا
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
} على الأقل، مهما كان الرد.
study-cost-position = وهي نقلة تؤدي إلى وضعية يراها الحاسوب أضعف.
study-no-points = يبيّن الرسم البياني لمن كانت الأفضلية. لم أجد نقطة تحوّل.
study-review-key = يبيّن الرسم البياني لمن كانت الأفضلية.

## Attached files

study-file-kept = أحتفظ بهذا السجل ما لم يُترك { $days ->
    [zero] { $days } يوم
    [one] يومًا واحدًا
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
} دون استخدام، والحد الأقصى لسجلاتك: { $files }. الأمر `/forget-me` يمحوها.
study-game-and-file = يُرجى تحديد الخيار `game` أو الخيار `file`، لا كليهما.
study-number-needs-file = الخيار `number` يُستعمل مع الخيار `file` لاختيار إحدى مبارياته.
study-no-such-number = رقم آخر مباراة في الملف هو { $last }. للاختيار من قائمة يُرجى ترك الخيار `number` فارغًا.
study-games-heading = في الملف أكثر من مباراة، ويمكنك اختيار إحداها. المعروض: من { $first } إلى { $last } من أصل { $total }.
menu-study-game = اختيار مباراة
menu-study-page = الانتقال إلى مباريات أخرى
study-round = الجولة { $round }
study-file-too-large = الملف كبير جدًا: الحد الأقصى للسجل ميبيبايت واحد، ولملف السجلات أربعة ميبيبايت، ولعدد مبارياته { $most }. يُرجى تقسيمه وإرفاق كل جزء وحده.
study-file-not-downloaded = تعذّر تنزيل الملف من ديسكورد. يُرجى إرفاقه مرة أخرى.
study-file-empty = الملف فارغ. الأمر `/export` يعطي مثالًا على السجل.
study-file-not-text = الملف ليس نصًا بترميز `UTF-8`. إن كان سجل مباراة فيُرجى فتحه في محرر نصوص، واختيار «حفظ باسم» بترميز `UTF-8`، ثم إرفاقه مرة أخرى.
study-file-no-game = الملف ليس سجل مباراة. السجل نص يبدأ بوسم مثل `[Game "seega"]`، والأمر `/export` يعطي مثالًا عليه.
study-file-refused = تعذّر فتح هذا السجل.
study-file-refused-at = تعذّر فتح هذا السجل بسبب السطر { $line }.
study-game-refused = تعذّر فتح الملف بسبب المباراة { $number } فيه.
study-game-refused-at = تعذّر فتح الملف بسبب المباراة { $number } فيه، عند السطر { $line }.
study-file-mend = يُرجى تصحيحه وإرفاقه مرة أخرى.
study-fault-no-game = كل سجل يحتاج إلى وسم مثل `[Game "seega"]`.
study-fault-malformed-tag = يُكتب الوسم هكذا: `[Name "value"]`.
study-fault-repeated-tag = الوسم { $tag } مذكور مرتين.
study-fault-tag-words = قيمة الوسم { $tag } يجب أن تكون { $words }.
study-fault-tag-number = قيمة الوسم { $tag } يجب أن تكون عددًا من { $least } إلى { $most }.
study-fault-tag-fixed = في هذه اللعبة يجب حذف الوسم { $tag } أو جعل قيمته { $value }.
study-fault-tag-turn = دون الوسم `Position` يجب أن يحمل الوسم `Turn` القيمة `black`.
study-fault-tag-result = هذه القيمة للوسم `Termination` تحتاج إلى الوسم `Result` بالقيمة { $results }.
study-fault-board = قيمة الوسم `Position` مربع من الحرف `b` والحرف `w` والنقطة، وبين صفوفه العلامة `/`.
study-fault-position = لا يمكن بدء مباراة من وضعية الوسم `Position`: يلزم أن توافق مقاس الرقعة، وأن تكفي أحجار الطرفين، وأن تكون لصاحب الدور نقلة.
study-fault-misplaced = النص «{ $word }» في غير موضعه: تأتي النقلات بعد الوسوم وقبل النتيجة.
study-fault-unclosed-comment = فيه تعليق مفتوح لم يُغلق.
study-fault-result = النتيجة تناقض النقلات. المباراة التي لا تُنهيها نقلاتها تحتاج إلى وسم مثل `[Termination "resigned"]`.
study-fault-ended = النتيجة المذكورة أو الوسم `Termination` يناقض المباراة، فنهايتها كالتالي:
study-fault-garbled = النص «{ $word }» ليس نقلة.
study-fault-no-target = الحجر الذي على { $square } يحتاج إلى خانة ينتقل إليها.
study-fault-illegal = النقلة { $tried } غير قانونية.
study-fault-other = تعذّرت قراءة جزء منه.

## No advice on a game in progress between two people

guard-live-position = هذه الوضعية قريبة جدًا من مباراتك { $game } التي ما زالت جارية، فلا يمكنني تقديم نصيحة فيها ولا لعبها. يمكنك المحاولة بعد أن تتقدّم تلك المباراة أو تنتهي.
guard-live-review = إحدى وضعيات هذه المباراة قريبة جدًا من مباراتك { $game } التي ما زالت جارية، فلا يمكنني مراجعتها. يمكنك المحاولة بعد أن تتقدّم تلك المباراة أو تنتهي.
guard-coach-silent = المدرّب صامت هنا، لأن الوضعية قريبة جدًا من مباراتك { $game } التي ما زالت جارية.
study-marks-key = تظهر النقلة الملعوبة منقّطة، والنقلة الأفضل بحلقة متقطعة، والرد الذي يعاقب النقلة الملعوبة، إن وُجد، بسهم متصل.
study-graph-tap = يرتفع الرسم البياني حيث كانت الأفضلية للأسود. لمسه ينقلك إلى ذلك الدور.
study-button-point = الدور { $turn }
