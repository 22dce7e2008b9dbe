## Draws a game with no art, acts its events out, and turns clicks and drags into moves.
extends Control

## The player wants to swap two cells, or has clicked one, which is then given twice.
signal asked(from: Vector2i, to: Vector2i)
## What is shown has caught up with the game.
signal settled

const COLORS: Array[Color] = [
	Color("ef5350"),
	Color("fdd835"),
	Color("42a5f5"),
	Color("ba68c8"),
	Color("ff9f43"),
	Color("4dd0c4"),
	Color("f5f5f5"),
	Color("f48fb1"),
]
const COLOR_NAMES: Array[String] = [
	"red", "yellow", "blue", "purple", "orange", "teal", "white", "pink"
]
## For kinds of piece that have no fill of their own: under, in place of and over a tile.
const FILLS: Array[Color] = [Color("4f8f45"), Color("a9773f"), Color("9be7a0")]
const NOWHERE := Vector2i(-1, -1)


## A tile as it is shown, which may be on its way to its cell.
class Gem:
	var kind: int
	var color: int
	var place: Vector2
	var zoom := 1.0


var is_busy := false
var _game: PermilleMatch3
var _cells: Vector2i
var _kinds: Array[Dictionary]
var _spots := {}
var _gems := {}
var _fading: Array[Gem] = []
## The hits left to each piece, by its cell and its kind.
var _hits := {}
var _marked: Array[Vector2i] = []
var _pressed := NOWHERE


func show_game(level: PermilleLevel, game: PermilleMatch3) -> void:
	_game = game
	_cells = level.get_size()
	_kinds = level.get_piece_kinds()
	_read_game()


func point_at(move: PermilleMove) -> void:
	_marked = [move.from, move.to]


func hold(cell: Vector2i) -> void:
	_marked = [cell]


func centre_of(cell: Vector2) -> Vector2:
	return (size - Vector2(_cells) * _side()) / 2 + (cell + Vector2(0.5, 0.5)) * _side()


## The events between two steps happen together.
func show_events(events: Array[PermilleEvent]) -> void:
	is_busy = true
	_marked = []
	var seconds := 0.0
	for event: PermilleEvent in events:
		seconds = maxf(seconds, _act_out(event))
		if event.kind == PermilleEvent.STEP or event == events[-1]:
			if seconds > 0:
				await get_tree().create_timer(seconds).timeout
			seconds = 0.0
	_read_game()


## Returns how long it takes.
func _act_out(event: PermilleEvent) -> float:
	var gem: Gem = _gems.get(event.cell)
	match event.kind:
		PermilleEvent.SWAPPED:
			_gems[event.cell] = _gems.get(event.to)
			_gems[event.to] = gem
			return 0.14
		PermilleEvent.FELL:
			_gems.erase(event.cell)
			_gems[event.to] = gem
			for kind: int in _kinds.size():
				var key := Vector3i(event.cell.x, event.cell.y, kind)
				if _kinds[kind].falls and _hits.has(key):
					_hits[Vector3i(event.to.x, event.to.y, kind)] = _hits[key]
					_hits.erase(key)
			return 0.05
		PermilleEvent.CLEARED, PermilleEvent.DROPPED:
			_gems.erase(event.cell)
			if gem:
				_fading.append(gem)
			return 0.16
		PermilleEvent.SPAWNED:
			_put_gem(event.cell, event.tile, event.color).zoom = 0.0
			return 0.12
		PermilleEvent.HIT:
			var key := Vector3i(event.cell.x, event.cell.y, event.piece)
			_hits[key] = _hits.get(key, 1) - 1
			if _hits[key] == 0:
				_hits.erase(key)
	return 0.0


func _put_gem(cell: Vector2i, kind: int, color: int) -> Gem:
	var gem := Gem.new()
	gem.kind = kind
	gem.color = color
	gem.place = cell
	_gems[cell] = gem
	return gem


## This also shows whatever rarer events did, which the demo does not act out.
func _read_game() -> void:
	for kept: Dictionary in [_spots, _gems, _hits]:
		kept.clear()
	_marked = []
	for at: int in _cells.x * _cells.y:
		@warning_ignore("integer_division")
		var cell := Vector2i(at % _cells.x, at / _cells.x)
		var spot := _game.get_spot(cell)
		if spot.ground != PermilleSpot.GROUND_CELL:
			continue
		_spots[cell] = spot
		_put_gem(cell, spot.tile, spot.color)
		for piece: PermillePiece in spot.pieces:
			_hits[Vector3i(cell.x, cell.y, piece.kind)] = piece.hits
	is_busy = false
	settled.emit()


func _side() -> float:
	return minf(size.x / _cells.x, size.y / _cells.y)


func _process(delta: float) -> void:
	for cell: Vector2i in _gems:
		var gem: Gem = _gems[cell]
		if gem:
			gem.place = gem.place.lerp(cell, minf(1, 22 * delta))
			gem.zoom = move_toward(gem.zoom, 1, 8 * delta)
	for gem: Gem in _fading:
		gem.zoom -= 7 * delta
	_fading.assign(_fading.filter(func(gem: Gem) -> bool: return gem.zoom > 0))
	queue_redraw()


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click == null or click.button_index != MOUSE_BUTTON_LEFT or is_busy or _game == null:
		return
	var cell := Vector2i(((click.position - centre_of(Vector2.ZERO)) / _side()).round())
	if click.pressed:
		_pressed = cell
	elif _marked.size() == 1 and (_marked[0] - cell).length_squared() == 1:
		asked.emit(_marked.pop_back(), cell)
	elif _spots.has(_pressed):
		asked.emit(_pressed, cell)


func _square(cell: Vector2i, inset: float) -> Rect2:
	return Rect2(centre_of(cell), Vector2.ZERO).grow(_side() * (0.5 - inset))


func _draw() -> void:
	for cell: Vector2i in _spots:
		draw_rect(_square(cell, 0), Color("2f3754" if (cell.x + cell.y) % 2 else "363f60"))
	_draw_pieces("under")
	for gem: Gem in _gems.values() + _fading:
		if gem and gem.kind not in [PermilleSpot.TILE_NONE, PermilleSpot.TILE_CUSTOM]:
			_draw_gem(gem)
	_draw_pieces("tile")
	_draw_pieces("over")
	for cell: Vector2i in _marked:
		draw_rect(_square(cell, 0.03), Color.WHITE, false, 4)


## Each colour has a shape of its own, for players who cannot tell them apart.
func _draw_gem(gem: Gem) -> void:
	var centre := centre_of(gem.place)
	var radius := maxf(1, 0.37 * _side() * gem.zoom)
	var corners: int = [24, 3, 4, 5, 6, 8, 7, 10][maxi(gem.color, 0)]
	var points := PackedVector2Array()
	for corner: int in corners:
		points.append(centre + Vector2.UP.rotated(TAU * corner / corners) * radius)
	var fill := COLORS[gem.color] if gem.color >= 0 else Color("11131c")
	draw_colored_polygon(points, fill)
	points.append(points[0])
	draw_polyline(points, fill.lightened(0.35), 2, true)
	match gem.kind:
		PermilleSpot.TILE_ROW, PermilleSpot.TILE_COLUMN:
			var arm := (Vector2.RIGHT if gem.kind == PermilleSpot.TILE_ROW else Vector2.UP) * radius
			draw_line(centre - arm, centre + arm, Color.WHITE, radius / 3)
		PermilleSpot.TILE_BOMB:
			draw_arc(centre, radius * 1.1, 0, TAU, 32, Color.WHITE, radius / 5, true)
		PermilleSpot.TILE_HOMING:
			draw_circle(centre, radius / 3, Color.WHITE)
		PermilleSpot.TILE_RAINBOW:
			for color: int in 6:
				var at := centre + Vector2.UP.rotated(TAU * color / 6) * radius * 0.6
				draw_circle(at, radius / 5, COLORS[color])


func _draw_pieces(layer: String) -> void:
	for key: Vector3i in _hits:
		var kind := _kinds[key.z]
		if kind.layer != layer:
			continue
		var cell := Vector2i(key.x, key.y)
		var fill := Color(kind.fill) if kind.fill else FILLS[["under", "tile", "over"].find(layer)]
		var hits: int = _hits[key]
		if layer == "under":
			draw_rect(_square(cell, 0.02), fill.darkened(0.35 if hits > 1 else 0.0))
		elif layer == "over":
			for bar: int in maxi(hits, 1):
				draw_rect(_square(cell, 0.08 + 0.12 * bar), fill, false, 4)
		else:
			_draw_block(cell, key.z, fill, hits)


func _draw_block(cell: Vector2i, kind: int, fill: Color, hits: int) -> void:
	var square := _square(cell, 0.05)
	for piece: PermillePiece in _spots[cell].pieces:
		if piece.kind == kind and piece.area.get_area() > 1:
			if cell != piece.area.position:
				return
			square = square.merge(_square(piece.area.end - Vector2i.ONE, 0.05))
	draw_rect(square, fill)
	draw_rect(square, fill.darkened(0.4), false, 3)
	var text: String = _kinds[kind].name + ("" if hits < 2 else " %d" % hits)
	var start := Vector2(square.position.x, square.get_center().y + 6)
	var font := get_theme_default_font()
	draw_string(font, start, text, HORIZONTAL_ALIGNMENT_CENTER, square.size.x, 17, Color("1b1f2e"))
