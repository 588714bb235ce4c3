"""What the story of a riddle says: its categories (lists, telling, implied), and its row (row).

The rest of a sentence must only set the scene (scene).
"""
