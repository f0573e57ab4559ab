# Small words that say nothing about the work.
# "a", "in", "on" and "or" are not glue: Driver Class A, Engineer in Training, OR Nurse.
glue:
  drop: [and, for, of, the, to]
  # An Assistant to the Director is not an Assistant Director.
  keep_in: [
    advisor to, aide to, assistant to, associate to, clerk to, consultant to, counsel to, deputy to,
    secretary to, staff to,
  ]
  # These start a segment, as a comma does: Director of Sales is Sales Director.
  splits: [for, of]
  # The words on either side of these may change places: Sales and Marketing is Marketing and Sales.
  lists: [and]

examples:
  Director of Parks and Recreation: director parks recreation
  Asst to the Director: assistant to director
  Engineer in Training: engineer in training
  Foreman: foreman
