//! Recipes, plans and scheduling for pipe.
