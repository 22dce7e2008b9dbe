"""A study, its tables and its charts."""

import permille

answer = permille.run("config/campaign.json", set={"tolerancePermille": 25})
print(answer["levels"][0]["measured"]["passPermille"])
print(answer.tables["levels"]["verdict"])  # pandas.DataFrame takes a table as it is
chart = answer.charts["targets"]  # a notebook draws this, or the whole report for `answer`
