## The add-on's classes, used well and badly.
extends SceneTree

const PLAIN := '{ "moves": 2, "goals": [{ "score": 90000 }] }'

var _passed := 0
var _failed := 0


func _init() -> void:
	var tests: Array[Callable] = [_episode, _resource, _signals, _refusals, _luck, _rewards]
	# A script error ends only its own test, which then returns no true.
	for test: Callable in tests:
		_expect(test.call() == true)
	print("%d passed, %d failed" % [_passed, _failed])
	quit(mini(_failed, 1))


func _expect(fact: bool) -> void:
	_passed += int(fact)
	_failed += int(not fact)
	if not fact:
		printerr("expectation %d fails" % (_passed + _failed))


func _episode() -> bool:
	# ANCHOR: loop
	var levels := PermilleLevel.parse_all(FileAccess.get_file_as_string("res://result.json"))
	var game := PermilleMatch3.start(levels[0], 7)
	var cleared: Array[Vector2i] = []
	game.moved.connect(
		func(events: Array[PermilleEvent]) -> void:
			for event: PermilleEvent in events:
				if event.kind == PermilleEvent.CLEARED:
					cleared.append(event.cell)
	)
	while not game.is_over():
		var move := game.hint()
		game.play(move.from, move.to)

	var resumed := PermilleMatch3.restore(levels[0], game.save())
	# ANCHOR_END: loop
	_expect(cleared.size() > 30 and resumed.get_state() == game.get_state())
	_expect(game.get_goals()[0].name == "grass" and levels[6].get_title() == "Level 7")
	return true


func _resource() -> bool:
	var level := PermilleLevel.parse_all(FileAccess.get_file_as_string("res://result.json"))[6]
	_expect(ResourceSaver.save(level, "user://level.tres") == OK)
	var loaded: PermilleLevel = load("user://level.tres")
	_expect(loaded != level and loaded.get_title() == "Level 7")
	_expect(PermilleMatch3.start(loaded, 5).save() == PermilleMatch3.start(level, 5).save())
	loaded.json = PLAIN
	_expect(loaded.get_size() == Vector2i(8, 8))
	return true


func _signals() -> bool:
	var game := PermilleMatch3.start(PermilleLevel.parse(PLAIN), 1)
	var heard := {}
	game.score_changed.connect(func(score: int) -> void: heard.score = score)
	game.goal_changed.connect(func(index: int, left: int) -> void: heard[index] = left)
	# A listener may call the game that it hears.
	var buy := func(won: bool) -> void: heard.bought = not won and game.add_moves(5)
	game.finished.connect(buy, CONNECT_ONE_SHOT)
	for made: int in 2:
		game.play(game.hint().from, game.hint().to)
	_expect(heard.bought and game.get_moves_left() == 5 and not game.is_over())
	_expect(heard.score == game.get_score() and heard[0] == 90000 - heard.score)
	return true


func _refusals() -> bool:
	var level := PermilleLevel.parse(PLAIN)
	var game := PermilleMatch3.start(level, 1)
	var before := game.save()
	var kinds: Array[int] = []
	game.refused.connect(func(error: PermilleError) -> void: kinds.append(error.kind))
	_expect(not game.play(Vector2i(0, 0), Vector2i(-1, 0)) and not game.hammer(Vector2i(256, 0)))
	_expect(kinds == [PermilleError.CANNOT_MOVE, PermilleError.CANNOT_MOVE])
	_expect(not game.add_moves(-1) and game.save() == before)
	_expect(PermilleMatch3.restore(level, "{") == null)
	_expect(PermilleError.last().kind == PermilleError.SAVE_DAMAGED)
	_expect(PermilleLevel.parse('{\n "moevs": 2 }') == null and PermilleError.last().line == 2)
	_expect(PermilleMatch3.start(PermilleLevel.new(), 1) == null)
	_expect(game.get_spot(Vector2i(-1, 0)).ground == PermilleSpot.GROUND_HOLE)
	_expect(level.is_valid() and PermilleError.last() == null)
	return true


func _luck() -> bool:
	var luck := PermilleStream.start(7, "demo", 1)
	for left: int in [6, 5, 4, 3, 2]:
		luck.below(left)
	# The other languages' tests have the same draws.
	_expect(luck.below(1000) == 870 and luck.below(1 << 50) == 539311438369441)
	_expect(luck.between(-5, 5) == -2 and not luck.odds(1, 2) and luck.weighted([1, 0, 9]) == 2)
	_expect(PermilleStream.restore(luck.save()).next_u32() == luck.next_u32())
	_expect(PermilleDice.parse("3d1 + 2").roll(luck) == 5)
	var formula := PermilleFormula.parse("attack * rate / 3", ["attack", "rate"])
	_expect(formula.evaluate([30, 0.1], null) == 1 and formula.evaluate_floor([100, 0.1], luck) == 3)
	return true


func _rewards() -> bool:
	var luck := PermilleStream.start(1)
	var chest := PermilleLoot.parse('[{ "name": "c", "entries": [{ "gives": { "gold": 7 } }] }]')
	_expect(chest.open(luck)[0] == {"item": "gold", "amount": 7})
	var banner := '{ "box": { "items": 1 } }'
	var pity := PermillePity.start(banner)
	_expect(pity.pull(luck) == PermillePity.FEATURED)
	_expect(PermillePity.restore(banner, pity.save()).get_state().copies == 1)

	var cursor := {"name": "cursor", "price": {"base": 15, "ratio": 1.15}, "output": 1}
	var run := PermilleIdleRun.start(JSON.stringify({"producers": [cursor]}), 0)
	_expect(not run.buy("cursor") and PermilleError.last().kind == PermilleError.CANNOT_AFFORD)
	_expect(run.click(15) == "15" and run.buy("cursor"))
	run.advance(2500)
	_expect(PermilleIdleRun.shorten(run.get_state().bank) == "2.50K")

	var rules := {
		"days": 7,
		"goal": "gold >= 10",
		"resources": [{"name": "energy", "start": 6}, {"name": "gold"}],
		"actions": [{"name": "fight", "costs": {"energy": 6}, "gives": {"gold": 10}}],
	}
	var player := PermillePlayer.start(JSON.stringify(rules))
	var heard := {}
	player.amount_changed.connect(func(what: String, amount: int) -> void: heard[what] = amount)
	_expect(player.take("fight", luck) and not player.can_take("fight"))
	_expect(heard == {"energy": 0, "gold": 10} and player.get_state().hasWon)
	return true
