command-predictors = predictors
    .about = Who on this server is best at predicting matches

button-predict = Predict
button-predictors = Predictors

predict-ask = **Who will win?** You pick once, before turn { $turn } ends. Nobody sees any pick until the match is over. There are no stakes.
predict-taken = You picked { $mark } **{ $name }**. The result will say who called it.

predictions = 🔮 Predictions: { $counts }.
predictions-right = Called it: { $names }.
    .more = Called it: { $names } and { $more } more.
    .elsewhere = Nobody here called it.
    .nobody = Nobody called it.
predictions-uncounted =
    .draw = A draw counts for nobody.
    .quiet = With no fighting, they count for nobody.
    .ruling = After a ruling, they count for nobody.
    .void = The match is void, so they count for nobody.

predictors = **This server's best predictors**
    .empty = No prediction has counted yet. Press **Predict** under the board of a match between two people, in its first { $turn } turns.
    .line = **{ $name }** · score { $score } · { $right } of { $total } right
    .unplaced = __No place yet__
    .own = You: { $line }
    .key = A score starts at 50 and moves toward your percentage of right picks. A place takes a score over 50 and { $needed } picks. All picks on the same two players weigh as one, and all on one player's defeats as two.
    .no-server = Only a server that has the bot keeps a table of predictors.

refusal-own-match-prediction = You are playing in this match, so you cannot predict it. You will see the spectators' picks in the result.
refusal-predictions-closed = Predictions closed when turn { $turn } ended. `/matches` may list a match that has just begun.
refusal-predicted-match-over = That match is over, so predictions are closed. `/matches` lists those being played.
refusal-nothing-to-predict = Only a match between two people can be predicted. `/matches` lists those being played.
refusal-already-predicted = You have already picked **{ $name }**, and a pick cannot be changed.

commands-predictions =
    .watch = **Predict** under a board, and `/predictors`
