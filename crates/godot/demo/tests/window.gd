## Plays the demo with the mouse in a window, and saves a picture of it to the given file.
extends SceneTree


func _init() -> void:
	var saved := ConfigFile.new()
	saved.set_value("game", "level", 21)
	saved.save("user://progress.cfg")
	seed(1)
	var main: Node = load("res://main.tscn").instantiate()
	root.add_child.call_deferred(main)
	await create_timer(0.5).timeout
	var moves: int = main.game.get_moves_left()
	for made: int in 4:
		var move: PermilleMove = main.game.hint()
		# A swap is a drag, or a click on each cell.
		var cells := [move.from, move.from, move.to, move.to] if made % 2 else [move.from, move.to]
		for at: int in cells.size():
			var click := InputEventMouseButton.new()
			click.button_index = MOUSE_BUTTON_LEFT
			click.pressed = at % 2 == 0
			click.position = main.board.global_position + main.board.centre_of(cells[at])
			root.push_input(click, true)
		if main.board.is_busy:
			await main.board.settled
	main.board.point_at(main.game.hint())
	await create_timer(0.5).timeout
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[0])
	print("the mouse made %d moves" % (moves - main.game.get_moves_left()))
	quit(int(main.game.get_moves_left() != moves - 4))
