# shellcheck shell=sh
# Every case in samples/, compared byte for byte.

for samples in samples/*/; do
    name=$(basename "$samples")
    # shellcheck disable=SC2046 # A form is one or two arguments.
    try_samples "$name" ./solve $(form_of "$name")
done
