"""The two ways that chess bots draw a board, to measure ours against at the same width."""

import io
import random

import cairosvg
import chess
import chess.svg
from PIL import Image

LAST_MOVE = (205, 210, 106), (170, 162, 58)


def mid_game_boards(count):
    chance, board, boards = random.Random(0), chess.Board(), []
    while len(boards) < count:
        board.push(chance.choice(list(board.legal_moves)))
        if board.ply() > 10:
            boards.append(board.copy())
        if board.ply() > 40 or board.is_game_over():
            board = chess.Board()
    return boards


def from_svg(board, width):
    """The easy way: python-chess's SVG, rasterised for every move."""
    return cairosvg.svg2png(chess.svg.board(board, lastmove=board.peek(), size=width).encode())


class Sprites:
    """The careful way: the empty board and the twelve pieces are rasterised once, and pasted.

    The picture is RGB, and encoding it is most of the cost. Ours avoids that with a fixed palette.
    """

    def __init__(self, width):
        # python-chess's board has squares of 45 units inside a margin of 15.
        self.margin, self.step = width * 15 / 390, width * 45 / 390
        self.square = round(self.step)
        self.empty = _rasterised(chess.svg.board(None, size=width)).convert("RGB")
        pieces = map(chess.Piece.from_symbol, "PNBRQKpnbrqk")
        self.pieces = {p: _rasterised(chess.svg.piece(p, size=self.square)) for p in pieces}

    def draw(self, board):
        picture, move = self.empty.copy(), board.peek()
        for square in (move.from_square, move.to_square):
            left, top = self._corner(square)
            dark = bool(chess.BB_DARK_SQUARES & chess.BB_SQUARES[square])
            picture.paste(LAST_MOVE[dark], (left, top, left + self.square, top + self.square))
        for square, piece in board.piece_map().items():
            picture.paste(self.pieces[piece], self._corner(square), self.pieces[piece])
        file = io.BytesIO()
        # Pillow's default compression would be slower, and flatter us.
        picture.save(file, "PNG", compress_level=1)
        return file.getvalue()

    def _corner(self, square):
        column, row = chess.square_file(square), 7 - chess.square_rank(square)
        return round(self.margin + column * self.step), round(self.margin + row * self.step)


def _rasterised(svg):
    return Image.open(io.BytesIO(cairosvg.svg2png(svg.encode()))).convert("RGBA")
