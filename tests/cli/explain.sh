# shellcheck shell=sh
# --explain

answers '4\n7 -10 7 7\n' "\
position 1  value   7  not seen before
position 2  value -10  not seen before
position 3  value   7  last seen at 1
position 4  value   7  last seen at 3
-1 -1 1 3" prev --explain

answers '7\n12 19 26 33 -1 40 5\n' "\
step 1  key 40  home 5  slot 5  no collision
step 2  key  5  home 5  slot 6  probed past 40
step 3  key 12  home 5  slot 0  probed past 40, 5
step 4  key 19  home 5  slot 1  probed past 40, 5, 12
step 5  key 26  home 5  slot 2  probed past 40, 5, 12 and 1 more
step 6  key 33  home 5  slot 3  probed past 40, 5, 12 and 2 more
40 5 12 19 26 33" inverse --explain
# Ten slots end at slot 9, which takes one column.
answers '10\n-1 -1 -1 -1 -1 -1 -1 -1 -1 9\n' 'step 1  key 9  home 9  slot 9  no collision\n9' inverse --explain
answers '1\n-1\n' '' inverse --explain

answers '4\n0 0 9 9\n' "\
target 0  freq 2  missing 0  pool 2  answer  2
target 1  freq 0  missing 0  pool 1  answer  0
target 2  freq 0  missing 1  pool 1  answer  1
target 3  freq 0  missing 2  pool 1  answer -1  (true minimum 2)
target 4  freq 0  missing 3  pool 1  answer -1  (true minimum 3)
2 0 1 -1 -1" mex --explain

answers '2\n2 2\n' "\
target 0  freq 0  missing 0  pool 0  answer 0
target 1  freq 0  missing 1  pool 0  answer 1
target 2  freq 2  missing 2  pool 2  answer 2
0\n1\n2" mex --usaco --explain

given '2\n1 x\n'
fails 1 '<stdin>:2: value 2 of 2: expected an integer, found "x"' prev --explain
given '2\n4 4\n'
fails 1 '<stdin>: no insertion order gives this table: key 4 in slot 0 is repeated in slot 1' \
    inverse --explain
