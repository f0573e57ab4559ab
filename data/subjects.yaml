# Small words that say after a role what a comma would: a Lecturer in Physics is a "Lecturer, Physics".
opened_by: [in]
# These name a kind of post, and no subject: a Manager in Training is no Training Manager.
except: [in charge, in chief, in residence, in training, in waiting]
