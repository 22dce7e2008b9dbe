## Given LEVEL SAVE RESULT…, prints the transcript that xtask/src/same_rules.rs describes.
extends SceneTree


func _init() -> void:
	var texts := Array(OS.get_cmdline_user_args()).map(FileAccess.get_file_as_string)
	var own := PermilleLevel.parse(texts[0])
	_play_first(PermilleMatch3.start(own, -1, 3), 5)
	_play_first(PermilleMatch3.restore(own, texts[1]), 100)
	for result: String in texts.slice(2):
		for level: PermilleLevel in PermilleLevel.parse_all(result):
			_play_trials(level)
	quit()


func _play_first(game: PermilleMatch3, moves: int) -> void:
	for made: int in moves:
		if not game.is_over():
			var first := game.get_legal_moves()[0]
			game.play(first.from, first.to)
	print(game.save())


func _play_trials(parsed: PermilleLevel) -> void:
	# As it is after being saved as a resource.
	var level := PermilleLevel.new()
	level.json = parsed.json
	var wins := 0
	var moves := 0
	var score := 0
	for trial: int in 1000:
		var bot := level.get_bot(trial)
		var game := PermilleMatch3.start_trial(level, trial, bot)
		# Events cost far more than rules here, so only some trials list them.
		while trial < 20 and not game.is_over():
			var move := game.choose(bot)
			moves += int(game.play(move.from, move.to))
		moves += game.play_out(bot)
		wins += int(game.is_won())
		score += game.get_score()
	printt(level.get_title(), wins, moves, score)
