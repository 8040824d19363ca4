import sys

from tests.core.threads import drafted, has_the_options, has_the_recommendation, scores

if "tuning" in sys.argv:
    for thread, sketch in drafted("tuning"):
        is_judged = "recommended" in thread
        if not has_the_options(thread, sketch) or (is_judged and not has_the_recommendation(thread, sketch)):
            print(thread["name"], [option.label for option in sketch.options], sketch.recommended)
for name in sys.argv[1:] or ("tuning", "set_aside", "informal"):
    print(name, scores(name))
