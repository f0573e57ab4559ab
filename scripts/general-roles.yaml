# Words that give a title's rank or role and leave its field open. The vectors play them down, so that
# a Marketing Director lies nearer to a Marketing Coordinator than to a Finance Director.
[
  manager, director, head, supervisor, executive, officer, administrator, coordinator, specialist,
  analyst, consultant, representative, assistant, associate, intern, junior, senior, lead,
]
