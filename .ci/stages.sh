# Runs the stages of `.ci/run` as background jobs, and prints each one's output and time when it ends.

# Each job gets a process group, by which it and its children can be stopped.
set -m
results=$(mktemp -d)
names=()
groups=()

clock() { printf '%d:%02d' $(($1 / 60)) $(($1 % 60)); }

run_stage() {
  local name=$1 needs=$2 need outcome=passed
  shift 2
  for need in $needs; do
    until [ -s "$results/${need%\?}" ]; do sleep 0.5; done
    [[ $need == *\? ]] || grep -q ' passed ' "$results/$need" || outcome=skipped
  done

  local from=$SECONDS TIMEFORMAT='CPU %0U s + %0S s' status
  echo >"$results/$name.cpu"
  if [ $outcome = passed ]; then
    # As a condition, the subshell would lose `set -e`.
    set +e
    { time { (set -e; "$@") >"$results/$name.log" 2>&1 </dev/null; }; } 2>"$results/$name.cpu"
    status=$?
    [ $status = 0 ] || outcome=FAILED
  fi
  printf '%-18s %-8s %5s  from %5s  %s\n' "$name" $outcome "$(clock $((SECONDS - from)))" "$(clock "$from")" \
    "$(<"$results/$name.cpu")" >"$results/$name.line"
  flock "$results" cat "$results/$name".{log,line}
  mv "$results/$name.line" "$results/$name"
}

# stage <name> <stages that it waits for> <command...>
# It is skipped if one of those did not pass, unless that name ends in `?`.
stage() {
  : >"$results/$1.log"
  # A stage whose own job fails must not keep the others waiting.
  (trap '[ -s "$results/$1" ] || echo "$1 FAILED" >"$results/$1"' EXIT; run_stage "$@") &
  names+=("$1")
  groups+=($!)
}

wait_for_stages() {
  wait
  local name failed=0
  echo
  for name in "${names[@]}"; do
    cat "$results/$name"
    grep -q ' passed ' "$results/$name" || failed=1
  done
  echo "All stages took $(clock $SECONDS)."
  return $failed
}

# For the EXIT trap: shows how far each unfinished stage came, and stops whatever is left.
finish() {
  local name group
  for name in "${names[@]}"; do
    [ -s "$results/$name" ] || { cat "$results/$name.log"; echo "$name did not finish."; }
  done
  for group in "${groups[@]}"; do kill -TERM -- "-$group" 2>/dev/null || true; done
  sleep 1
  for group in "${groups[@]}"; do kill -KILL -- "-$group" 2>/dev/null || true; done
  rm -rf "$results"
}
