## Plays a generated episode, and keeps the player's place in it.
extends MarginContainer

const Board := preload("res://board.gd")
const SAVE := "user://progress.cfg"

var game: PermilleMatch3
var _levels: Array[PermilleLevel]
var _index := 0
var _has_hammer := false
var _buttons := {}

@onready var board: Board = %Board


func _ready() -> void:
	_levels = PermilleLevel.parse_all(FileAccess.get_file_as_string("res://result.json"))
	if _levels.is_empty():
		%Title.text = "Put a study's result.json in this project"
		return
	_add_button("Hint", func() -> void: board.point_at(game.hint()))
	_add_button("Hammer", func() -> void: _has_hammer = true)
	_add_button("Bomb", func() -> void: game.add_special("bomb"))
	_add_button("5 moves", func() -> void: game.add_moves(5))
	_add_button("Again", func() -> void: _start(_index, ""))
	_add_button("Next", func() -> void: _start(_index + 1, ""))
	board.asked.connect(_on_asked)
	board.settled.connect(_show_status)
	var saved := ConfigFile.new()
	saved.load(SAVE)
	_start(saved.get_value("game", "level", 0), saved.get_value("game", "save", ""))


func _add_button(text: String, action: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.custom_minimum_size = Vector2(100, 52)
	button.add_theme_font_size_override("font_size", 20)
	button.pressed.connect(action)
	%Buttons.add_child(button)
	_buttons[text] = button


func _start(index: int, save: String) -> void:
	_index = index % _levels.size()
	var level := _levels[_index]
	game = PermilleMatch3.restore(level, save)
	# There is no save, or the level has been retuned since.
	if game == null:
		game = PermilleMatch3.start(level, randi())
	game.moved.connect(_on_moved)
	board.show_game(level, game)
	_store()


func _on_asked(from: Vector2i, to: Vector2i) -> void:
	if _has_hammer:
		_has_hammer = not game.hammer(from)
	elif not game.play(from, to) and from == to:
		board.hold(from)


func _on_moved(events: Array[PermilleEvent]) -> void:
	_store()
	for button: Button in _buttons.values():
		button.disabled = true
	board.show_events(events)


func _store() -> void:
	var saved := ConfigFile.new()
	saved.set_value("game", "level", _index)
	saved.set_value("game", "save", game.save())
	saved.save(SAVE)


func _show_status() -> void:
	var ending := ": won!" if game.is_won() else ": lost" if game.is_over() else ""
	%Title.text = _levels[_index].get_title() + ending
	var parts := PackedStringArray(["%d moves" % game.get_moves_left()])
	for goal: PermilleGoal in game.get_goals():
		var what := goal.name if goal.color < 0 else Board.COLOR_NAMES[goal.color]
		parts.append("%s %d/%d" % [what, goal.amount - goal.left, goal.amount])
	parts.append("%d points" % game.get_score())
	%Status.text = "     ".join(parts)
	for text: String in _buttons:
		var helps_a_loss := text in ["Hammer", "5 moves"] and game.is_out_of_moves()
		var is_allowed := not game.is_over() or helps_a_loss or text in ["Again", "Next"]
		_buttons[text].disabled = not is_allowed
