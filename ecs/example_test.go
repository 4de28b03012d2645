package ecs_test

import (
	"fmt"

	"hearthgrid/ecs"
)

type (
	entity   uint64
	position struct{ X, Y int32 }
	velocity struct{ X, Y int32 }
)

func Example() {
	var world ecs.World[entity]
	positions, velocities := ecs.NewStore[position](&world), ecs.NewStore[velocity](&world)

	cart, stone := world.Spawn(), world.Spawn()
	positions.Set(cart, position{1, 1})
	velocities.Set(cart, velocity{2, 0})
	positions.Set(stone, position{5, 5})

	for _, row := range ecs.Query2(positions, velocities) {
		row.A.X += row.B.X
	}
	fmt.Println(*positions.Get(cart), *positions.Get(stone))
	// Output: {3 1} {5 5}
}

func ExampleWorld_Despawn() {
	var world ecs.World[entity]
	names := ecs.NewStore[string](&world)

	old := world.Spawn()
	world.Despawn(old)
	heir := world.Spawn()
	names.Set(heir, "heir")

	fmt.Println("same slot:", ecs.Index(old) == ecs.Index(heir))
	fmt.Println("the stale ID finds:", names.Get(old))
	// Output:
	// same slot: true
	// the stale ID finds: <nil>
}

func ExampleWorld_Flush() {
	var world ecs.World[entity]
	fuel := ecs.NewStore[int](&world)
	for _, logs := range []int{3, 0, 1} {
		fuel.Set(world.Spawn(), logs)
	}

	for fire, logs := range ecs.Query(fuel) {
		if *logs == 0 {
			world.DespawnLater(fire)
		}
	}
	fmt.Println(fuel.Len())
	world.Flush()
	fmt.Println(fuel.Len())
	// Output:
	// 3
	// 2
}
